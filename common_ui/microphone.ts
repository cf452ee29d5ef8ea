/** Streams the microphone to the hub, which says when it has heard enough. */

import type { Link } from "./link";

const RATE = 16000;
const SAMPLES_A_MESSAGE = 1400; // in base64, just under the hub's limit for one event
/** The hub stops a clip sooner. This closes the microphone even if the hub has gone quiet. */
const LONGEST_MS = 8000;

/** Browsers give plain http no microphone, except on localhost. */
export const canRecord = (): boolean =>
  !!navigator.mediaDevices?.getUserMedia && "AudioContext" in window;

export class Microphone {
  private finish = (): void => {};

  private constructor(
    private readonly context: AudioContext,
    private readonly stream: MediaStream,
  ) {}

  /** Null if it is refused or missing. Call it straight from a tap: iPhones insist. */
  static async open(): Promise<Microphone | null> {
    const context = new AudioContext();
    void context.resume();
    try {
      // Whisper copes with noise better than with what the browser's filters leave of a word.
      const audio = { echoCancellation: false, noiseSuppression: false };
      return new Microphone(context, await navigator.mediaDevices.getUserMedia({ audio }));
    } catch {
      void context.close();
      return null;
    }
  }

  /** Resolves once the microphone is closed again. */
  send(link: Link, clip: number): Promise<void> {
    const { context } = this;
    const deliver = async (pcm: string): Promise<void> => {
      const reply = await link.request("audio", { clip, pcm });
      if (!reply.ok || !reply.more) this.close();
    };
    const take = downsampler(context.sampleRate, (pcm) => void deliver(pcm));
    // Deprecated, but unlike a worklet it needs no script file of its own, and every browser has it.
    const tap = context.createScriptProcessor(2048, 1, 1);
    tap.onaudioprocess = (event) => take(event.inputBuffer.getChannelData(0));
    const source = context.createMediaStreamSource(this.stream);
    source.connect(tap).connect(context.destination);
    void context.resume();
    const timer = setTimeout(() => this.close(), LONGEST_MS);
    return new Promise((resolve) => {
      this.finish = () => {
        clearTimeout(timer);
        tap.onaudioprocess = null;
        source.disconnect();
        resolve();
      };
    });
  }

  close(): void {
    this.finish();
    for (const track of this.stream.getTracks()) track.stop();
    // Several late answers may each ask for this, and only the first can succeed.
    this.context.close().catch(() => {});
  }
}

/** Averages samples down to the hub's rate, since not every browser will record at that rate. */
function downsampler(rate: number, full: (pcm: string) => void): (input: Float32Array) => void {
  let [bytes, sum, count, phase] = ["", 0, 0, 0];
  return (input) => {
    for (const sample of input) {
      sum += sample;
      count += 1;
      phase += RATE;
      if (phase < rate) continue;
      const value = Math.round(32767 * Math.max(-1, Math.min(1, sum / count)));
      for (; phase >= rate; phase -= rate) {
        bytes += String.fromCharCode(value & 255, (value >> 8) & 255);
      }
      [sum, count] = [0, 0];
      if (bytes.length >= 2 * SAMPLES_A_MESSAGE) {
        full(btoa(bytes));
        bytes = "";
      }
    }
  };
}
