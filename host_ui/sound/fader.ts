/** Plays a buffer through a gain of its own, so that it can fade in and out without a click. */

/** A gain that moves towards a target is all but there after this many of its time constants. */
const SETTLES = 5;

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
