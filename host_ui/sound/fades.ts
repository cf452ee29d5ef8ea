/** Starts, stops and loops a sound without a click. */

/** A gain that moves towards a target is all but there after this many of its time constants. */
const SETTLES = 5;
const BLEND_SECONDS = 0.02;

/** Plays a buffer through a gain of its own. */
export class Fader {
  readonly source: AudioBufferSourceNode;
  private readonly volume: GainNode;

  constructor(buffer: AudioBuffer, output: AudioNode) {
    this.source = output.context.createBufferSource();
    this.volume = output.context.createGain();
    this.source.buffer = buffer;
    this.source.connect(this.volume).connect(output);
    this.source.onended = () => this.volume.disconnect();
  }

  fadeIn(level: number, seconds: number): void {
    this.volume.gain.setValueAtTime(0, 0);
    this.volume.gain.setTargetAtTime(level, this.source.context.currentTime, seconds / SETTLES);
  }

  fadeOut(seconds: number): void {
    const { currentTime } = this.source.context;
    this.volume.gain.setTargetAtTime(0, currentTime, seconds / SETTLES);
    this.source.stop(currentTime + seconds);
  }
}

/**
 * Makes the join of a decoded loop exact.
 *
 * The file holds the same music before both loop points, but an MP3 rounds each copy differently,
 * and the jump between them could tick. So the end is blended into what comes before the start.
 */
export function closeSeam(samples: Float32Array, rate: number, start: number, end: number): void {
  const count = Math.round(BLEND_SECONDS * rate);
  const leadIn = Math.round(start * rate) - count;
  const ending = Math.round(end * rate) - count;
  for (let index = 0; index < count; index++) {
    const share = (index + 1) / count;
    const [from = 0, to = 0] = [samples[ending + index], samples[leadIn + index]];
    samples[ending + index] = from * (1 - share) + to * share;
  }
}
