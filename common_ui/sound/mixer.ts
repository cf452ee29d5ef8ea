/** All of a screen's sound passes through here: one volume for each channel, and a mute. */

import { Signal } from "../signal";
import { readStored, writeStored } from "../storage";

export const CHANNELS = ["music", "effects", "voice"] as const;
export type Channel = (typeof CHANNELS)[number];

/** Volumes go from 0, which is off, to this. */
export const FULL_VOLUME = 10;
const USUAL_VOLUMES: Record<Channel, number> = { music: 6, effects: 8, voice: 10 };
/** The music falls to this share of its level while the announcer speaks. */
const UNDER_THE_VOICE = 0.3;
const FADE_SECONDS = 0.08;

class Mixer extends Signal {
  /** Browsers allow no sound before the first click or key press. */
  unlocked = false;
  muted = readStored("muted", false);
  /** Null until it is unlocked, and in a browser without Web Audio. */
  context: AudioContext | null = null;
  readonly volumes = { ...USUAL_VOLUMES, ...readStored("volumes", {}) };
  private readonly outputs = new Map<Channel, GainNode>();
  private speaking = false;

  /** Makes the next click or press of OK turn the sound on. */
  unlockOnFirstUse(): void {
    document.addEventListener("click", () => this.unlock());
    document.addEventListener("keydown", (event) => event.key === "Enter" && this.unlock());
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
    this.setLevels();
  }

  private unlock(): void {
    if (!this.context && "AudioContext" in window) {
      this.context = new AudioContext();
      for (const channel of CHANNELS) {
        const output = this.context.createGain();
        output.gain.value = this.gain(channel);
        output.connect(this.context.destination);
        this.outputs.set(channel, output);
      }
    }
    void this.context?.resume();
    if (this.unlocked) return;
    this.unlocked = true;
    this.update();
  }

  private update(): void {
    this.setLevels();
    this.notify();
  }

  private setLevels(): void {
    for (const [channel, { gain, context }] of this.outputs) {
      const dip = channel === "music" && this.speaking ? UNDER_THE_VOICE : 1;
      gain.setTargetAtTime(this.gain(channel) * dip, context.currentTime, FADE_SECONDS);
    }
  }
}

export const mixer = new Mixer();
