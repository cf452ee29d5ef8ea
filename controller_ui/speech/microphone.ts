/** Streams the microphone to the hub, which says when it has heard enough. */

import type { Connection } from "../../common_ui/hub/connection";

const RATE = 16000;
// In base64, this is just under the hub's size limit for one event.
const SAMPLES_A_MESSAGE = 1400;
/** The hub normally ends a recording sooner. This limit closes the microphone if it does not. */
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

  /**
   * Returns null if the microphone is refused or missing. iPhones require this to be called
   * directly from a tap.
   */
  static async open(): Promise<Microphone | null> {
    const context = new AudioContext();
    void context.resume();
    try {
      // The browser's noise filters distort a word, which troubles Whisper more than noise does.
      const audio = { echoCancellation: false, noiseSuppression: false };
      return new Microphone(context, await navigator.mediaDevices.getUserMedia({ audio }));
    } catch {
      void context.close();
      return null;
    }
  }

  /** Resolves once the microphone is closed again. */
  send(connection: Connection, clip: number): Promise<void> {
    const { context } = this;
    const deliver = async (pcm: string): Promise<void> => {
      const reply = await connection.request("audio", { clip, pcm });
      if (!reply.ok || !reply.more) this.close();
    };
    const take = downsampler(context.sampleRate, (pcm) => void deliver(pcm));
    // This API is deprecated, but every browser has it, and an AudioWorklet would need its own
    // script file.
    const processor = context.createScriptProcessor(2048, 1, 1);
    processor.onaudioprocess = (event) => take(event.inputBuffer.getChannelData(0));
    const source = context.createMediaStreamSource(this.stream);
    source.connect(processor).connect(context.destination);
    void context.resume();
    const timer = setTimeout(() => this.close(), LONGEST_MS);
    return new Promise((resolve) => {
      this.finish = () => {
        clearTimeout(timer);
        processor.onaudioprocess = null;
        source.disconnect();
        resolve();
      };
    });
  }

  close(): void {
    this.finish();
    for (const track of this.stream.getTracks()) track.stop();
    // `close` can be called more than once, and closing a closed context fails.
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
