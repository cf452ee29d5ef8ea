/** Loops one track at a time, and fades from each to the next. */

import { mixer } from "../../common_ui/sound/mixer";
import contents from "./contents.json";
import { closeSeam, Fader } from "./fades";
import lobby from "./lobby.mp3";
import { type Stretch, TRACKS, type Track } from "./musicPlan";
import podium from "./podium.mp3";
import { SoundFile } from "./soundFile";
import thinking from "./thinking.mp3";

/** The files are equally loud. People talk over the thinking music, so it plays 5 dB lower. */
const LEVELS: Record<Track, number> = { lobby: 1, thinking: 0.56, podium: 1 };
const CROSS_FADE_SECONDS = 2;
const STOP_SECONDS = 0.8;
/** A tune that starts from the top, out of silence, should not lose its first beat. */
const ATTACK_SECONDS = 0.03;

export class MusicPlayer {
  private readonly files: Record<Track, SoundFile>;
  /** `began` is when the track was at its top, or would have been, on the audio clock. */
  private playing: { track: Track; fader: Fader; began: number } | null = null;
  /** A track that returns after a silence goes on from here, or every round would open alike. */
  private stopped: { track: Track; position: number } | null = null;

  constructor(askAgain: () => void) {
    this.files = {
      lobby: new SoundFile(lobby, askAgain),
      thinking: new SoundFile(thinking, askAgain),
      podium: new SoundFile(podium, askAgain),
    };
  }

  follow(stretches: Stretch[]): void {
    const output = mixer.output("music");
    const wanted = stretches[0]?.track;
    if (!output || !wanted) this.stop();
    // During a silence, the track that comes after it is made ready.
    const next = stretches.find(({ track }) => track)?.track;
    if (!output || !next) return;
    const buffer = this.files[next].decoded(output.context);
    if (!buffer) return;
    for (const other of TRACKS) if (other !== next) this.files[other].keepPacked();
    if (wanted && wanted !== this.playing?.track) this.start(wanted, buffer, output);
  }

  stop(seconds = STOP_SECONDS): void {
    if (!this.playing) return;
    const { track, fader, began } = this.playing;
    const position = (fader.source.context.currentTime - began) % contents[track].length;
    fader.fadeOut(seconds);
    this.stopped = { track, position };
    this.playing = null;
  }

  private start(track: Track, buffer: AudioBuffer, output: AudioNode): void {
    const { start, length } = contents[track];
    const position = this.stopped?.track === track ? this.stopped.position : 0;
    for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
      closeSeam(buffer.getChannelData(channel), buffer.sampleRate, start, start + length);
    }
    const fader = new Fader(buffer, output);
    fader.source.loop = true;
    fader.source.loopStart = start;
    fader.source.loopEnd = start + length;
    fader.fadeIn(LEVELS[track], this.playing || position ? CROSS_FADE_SECONDS : ATTACK_SECONDS);
    fader.source.start(0, start + position);
    this.stop(CROSS_FADE_SECONDS);
    this.playing = { track, fader, began: output.context.currentTime - position };
  }
}
