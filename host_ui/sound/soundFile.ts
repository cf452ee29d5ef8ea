/** One MP3, which is fetched and decoded when it is asked for, and tried again if that fails. */

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

export class SoundFile {
  private bytes: ArrayBuffer | null = null;
  private buffer: AudioBuffer | null = null;
  /** The context to decode for. It is null while only the bytes are wanted. */
  private context: BaseAudioContext | null = null;
  private busy = false;
  private retryMs = FIRST_RETRY_MS;

  /** `askAgain` is called when the sound is ready, and when it is time for another try. */
  constructor(
    private readonly address: string,
    private readonly askAgain: () => void,
  ) {}

  /** The sound, or null if it is not ready yet. */
  decoded(context: BaseAudioContext): AudioBuffer | null {
    this.context = context;
    if (!this.buffer) void this.load();
    return this.buffer;
  }

  /** Keeps only the bytes. Decoded, they take about 25 times as much memory. */
  keepPacked(): void {
    this.context = this.buffer = null;
    if (!this.bytes) void this.load();
  }

  private async load(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      this.bytes ??= await download(this.address);
      // Decoding uses up the bytes that it is given, so it gets a copy.
      const buffer = await this.context?.decodeAudioData(this.bytes.slice(0));
      this.buffer = (this.context && buffer) ?? null;
    } catch {
      this.bytes = null;
      await new Promise((resolve) => setTimeout(resolve, this.retryMs));
      this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
    }
    this.busy = false;
    this.askAgain();
  }
}

async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} was answered with ${response.status}.`);
  return response.arrayBuffer();
}
