/** All of a screen's sound passes through here: one volume for each channel, and a mute. */

import { Signal } from "../browser/signal";
import { onStoredElsewhere, randomKey, readStored, writeStored } from "../browser/storage";

export const CHANNELS = ["music", "effects", "voice"] as const;
export type Channel = (typeof CHANNELS)[number];

/** Volumes go from 0, which is off, to this. */
export const FULL_VOLUME = 10;
const USUAL_VOLUMES: Record<Channel, number> = { music: 6, effects: 8, voice: 10 };
/** The music falls to this share of its level while the announcer speaks. */
const UNDER_THE_VOICE = 0.3;
/** A change of the music's level is about two thirds done after this long. */
const FADE_SECONDS = 0.05;
/** The music comes back slowly, so that it does not swell between two of the announcer's lines. */
const RETURN_SECONDS = 0.5;

class Mixer extends Signal {
  /** Browsers allow no sound before the first click, and another tab may have taken it since. */
  unlocked = false;
  muted = readStored("muted", false);
  /** Whether a microphone is open on this screen. */
  recording = false;
  /** Null until it is unlocked, and in a browser without Web Audio. */
  context: AudioContext | null = null;
  readonly volumes = { ...USUAL_VOLUMES, ...readStored("volumes", {}) };
  private readonly outputs = new Map<Channel, GainNode>();
  private speaking = false;

  /**
   * Makes a click or a press of OK turn the sound on. Of a browser's tabs with the same kind of
   * screen, only the one that was used last is heard, and another takes over when it closes.
   * They agree through storage, because plain http has no Web Locks.
   */
  unlockOnUse(screen: "tv" | "phone"): void {
    const [key, tab] = [`sounding.${screen}`, randomKey()];
    let used = false;
    const takeSound = (): void => {
      used = true;
      writeStored(key, tab);
      this.unlock();
    };
    document.addEventListener("click", takeSound);
    document.addEventListener("keydown", (event) => event.key === "Enter" && takeSound());
    window.addEventListener("pagehide", () => {
      if (readStored(key, "") === tab) writeStored(key, "");
    });
    onStoredElsewhere(key, () => {
      const owner = readStored(key, "");
      if (!owner && used) takeSound();
      else if (owner !== tab) this.setUnlocked(false);
    });
  }

  /** The node to connect a sound to, or null while that channel cannot be heard. */
  output(channel: Channel): AudioNode | null {
    return this.isAudible(channel) ? (this.outputs.get(channel) ?? null) : null;
  }

  isAudible(channel: Channel): boolean {
    return this.unlocked && this.gain(channel) > 0;
  }

  /** The channel's level, from 0 to 1. Squaring makes the steps sound about even. */
  gain(channel: Channel): number {
    return this.muted ? 0 : (this.volumes[channel] / FULL_VOLUME) ** 2;
  }

  setVolume(channel: Channel, volume: number): void {
    this.volumes[channel] = volume;
    writeStored("volumes", this.volumes);
    this.update();
  }

  mute(muted: boolean): void {
    this.muted = muted;
    writeStored("muted", muted);
    this.update();
  }

  setSpeaking(speaking: boolean): void {
    this.speaking = speaking;
    this.setLevel("music", speaking ? FADE_SECONDS : RETURN_SECONDS);
  }

  /** Every channel is silent while a microphone records, or it would be heard as the cue. */
  setRecording(recording: boolean): void {
    if (recording === this.recording) return;
    this.recording = recording;
    this.update();
  }

  private unlock(): void {
    if (!this.context && "AudioContext" in window) {
      this.context = new AudioContext();
      const limiter = addLimiter(this.context);
      for (const channel of CHANNELS) {
        const output = this.context.createGain();
        output.gain.value = this.level(channel);
        output.connect(limiter);
        this.outputs.set(channel, output);
      }
    }
    void this.context?.resume();
    this.setUnlocked(true);
  }

  private setUnlocked(unlocked: boolean): void {
    if (unlocked === this.unlocked) return;
    this.unlocked = unlocked;
    this.update();
  }

  private update(): void {
    for (const channel of CHANNELS) this.setLevel(channel, FADE_SECONDS);
    this.notify();
  }

  /** The channel's gain, less what it gives up to the announcer or to a microphone. */
  private level(channel: Channel): number {
    if (this.recording || !this.unlocked) return 0;
    return this.gain(channel) * (channel === "music" && this.speaking ? UNDER_THE_VOICE : 1);
  }

  private setLevel(channel: Channel, seconds: number): void {
    const output = this.outputs.get(channel);
    if (!output) return;
    const [level, now] = [this.level(channel), output.context.currentTime];
    output.gain.cancelScheduledValues(now);
    // Chromium fades a node only while it sounds, so a channel that is mostly silent must jump, or
    // its next sound would begin at the old level.
    if (channel === "music") output.gain.setTargetAtTime(level, now, seconds);
    else output.gain.setValueAtTime(level, now);
  }
}

/** No sound clips by itself, but several together at full volume would without this. */
function addLimiter(context: AudioContext): AudioNode {
  const limiter = context.createDynamicsCompressor();
  limiter.threshold.value = -4;
  limiter.knee.value = 0;
  limiter.ratio.value = 20;
  limiter.attack.value = 0.001;
  limiter.connect(context.destination);
  return limiter;
}

export const mixer = new Mixer();
