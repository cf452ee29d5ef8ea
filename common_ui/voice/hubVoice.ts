/** Fetches speech from the hub, ahead of time where it can, and plays it through the mixer. */

import type { Connection } from "../hub/connection";
import { mixer } from "../sound/mixer";
import { language } from "../strings/i18n";
import { pieces } from "./speakable";

/** The longest wait for a piece of a line. After that, the caption has to do. */
const PATIENCE_MS = 3000;

/** Null if the hub refused, or the browser cannot decode what it sent. */
type Clip = Promise<AudioBuffer | null>;

interface Outcomes {
  /** The line has been said, or its first piece was said and a later one never came. */
  done: () => void;
  /** Nothing was said, because the hub gave no sound. */
  refused: () => void;
  /** Nothing was said, because the sound did not come in time. */
  late: () => void;
}

export class HubVoice {
  private readonly clips = new Map<string, Clip>();
  private wanted: string[] = [];
  private fetching = 0;

  constructor(private readonly connection: Connection) {}

  /** Has these lines ready, the first soonest, and forgets all others. */
  prepare(texts: string[]): void {
    this.wanted = ([] as string[]).concat(...texts.map(pieces));
    for (const piece of [...this.clips.keys()]) {
      if (!this.wanted.includes(piece)) this.clips.delete(piece);
    }
    this.fetchNext();
  }

  /**
   * Says the text, provided that its sound can begin within `patience` milliseconds. Returns a
   * function that stops it without any outcome. `volume` is a share of the channel's.
   */
  say(text: string, patience: number, outcomes: Outcomes, volume = 1): () => void {
    const waiting = pieces(text);
    let source: AudioBufferSourceNode | null = null;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    const stop = (): void => {
      stopped = true;
      clearTimeout(timer);
      if (source) source.onended = null;
      source?.stop();
    };
    const end = (outcome: keyof Outcomes): void => {
      stop();
      outcomes[source ? "done" : outcome]();
    };
    const playNext = async (wait: number): Promise<void> => {
      const piece = waiting.shift();
      if (!piece) return end("done");
      clearTimeout(timer);
      timer = setTimeout(() => end("late"), wait);
      const buffer = await this.clip(piece);
      if (stopped) return;
      const output = mixer.output("voice");
      if (!buffer || !output) return end("refused");
      source = output.context.createBufferSource();
      source.buffer = buffer;
      source.onended = () => void playNext(PATIENCE_MS);
      const level = output.context.createGain();
      level.gain.value = volume;
      source.connect(level).connect(output);
      source.start();
      // A phone suspends its sound when it is locked, and then `ended` never comes.
      clearTimeout(timer);
      timer = setTimeout(() => end("done"), buffer.duration * 1000 + PATIENCE_MS);
    };
    void playNext(Math.min(patience, PATIENCE_MS));
    return stop;
  }

  /** Asks for one piece at a time, so that a line that is needed now waits for one at most. */
  private fetchNext(): void {
    const piece = this.wanted.find((each) => !this.clips.has(each));
    if (piece && !this.fetching) void this.clip(piece);
  }

  private clip(piece: string): Clip {
    const clip = this.clips.get(piece) ?? this.fetch(piece);
    this.clips.set(piece, clip);
    return clip;
  }

  private async fetch(text: string): Clip {
    this.fetching++;
    const reply = await this.connection.request("say", { text });
    this.fetching--;
    this.fetchNext();
    if (!reply.ok || !mixer.context) return null;
    const bytes = Uint8Array.from(atob(reply.audio), (byte) => byte.charCodeAt(0));
    return mixer.context.decodeAudioData(bytes.buffer).catch(() => null);
  }
}

/** The hub speaks only the room's language, and a phone may be set to another. */
export const hubCanSpeak = ({ voice, view }: Connection): boolean =>
  !!voice?.ready && view?.options.language === language && "AudioContext" in window;
