/**
 * Reads out the commentary, one line at a time, and shows each line as a caption.
 *
 * It keeps no queue, so it cannot fall behind the game. The next line always comes from the present
 * view. A line that is out of date is cut short, and one that is late is dropped.
 */

import { commentary } from "../commentary";
import type { Connection } from "../connection";
import { language, languageChanged, loadCommentary } from "../i18n";
import { Signal } from "../signal";
import { mixer } from "../sound/mixer";
import type { View } from "../view";
import { bestVoice, sayInBrowser } from "./browserVoice";
import { HubVoice } from "./hubVoice";
import { speakable } from "./speakable";
import { hubCanSpeak } from "./status";
import { readSilently, type Stop } from "./utterance";

interface Line {
  id: string;
  text: string;
  from: number;
  until?: number;
}

const UPDATE_EVERY_MS = 250;
/** Sound is fetched this long before its line is due, which covers a whole reveal. */
const AHEAD_MS = 15_000;
/** A line that begins at its last moment still gets this long for its sound to arrive. */
const LEAST_PATIENCE_MS = 250;

const lastStart = (line: Line): number => line.until || Number.POSITIVE_INFINITY;

export class Announcer extends Signal {
  caption = "";
  /** True from when a line is begun aloud until it ends. A caption alone does not count. */
  speaking = false;

  private readonly hubVoice: HubVoice;
  private readonly unsubscribe: (() => void)[];
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;
  /** The language whose commentary has been loaded. */
  private loaded = "";
  private script: { view: View; lines: Line[] } | null = null;
  private narration: Line | null = null;
  private said = new Set<string>();
  private saying: { line: Line; stop: Stop } | null = null;
  private captioned = "";

  /** Unless it is `aloud`, it gives captions only and asks the hub for nothing. */
  constructor(
    private readonly connection: Connection,
    private aloud = true,
  ) {
    super();
    this.hubVoice = new HubVoice(connection);
    this.unsubscribe = [
      connection.subscribe(() => this.update()),
      mixer.subscribe(() => this.update()),
      languageChanged.subscribe(() => void this.loadLines()),
    ];
    void this.loadLines();
  }

  setAloud(aloud: boolean): void {
    this.aloud = aloud;
    this.update();
  }

  /** Speaks a slide of How to play in place of the commentary, which null brings back. */
  narrate(text: string | null): void {
    this.narration = text ? { id: `narration ${text}`, text, from: 0 } : null;
    this.update();
  }

  close(): void {
    this.closed = true;
    for (const unsubscribe of this.unsubscribe) unsubscribe();
    this.update();
  }

  private get audible(): boolean {
    return this.aloud && mixer.isAudible("voice");
  }

  private async loadLines(): Promise<void> {
    const wanted = language;
    // A line that a change of language cuts short is said again in the new one.
    if (this.saying) this.said.delete(this.saying.line.id);
    this.loaded = "";
    this.stopSaying();
    await loadCommentary();
    if (wanted === language) this.loaded = wanted;
    this.script = null;
    this.update();
  }

  private lines(): Line[] {
    const { view } = this.connection;
    if (!view || !this.loaded || this.closed) return [];
    if (this.narration) return [this.narration];
    if (this.script?.view !== view) {
      this.script = { view, lines: commentary(view).filter((line) => line.text) };
    }
    return this.script.lines;
  }

  private update(): void {
    const lines = this.lines();
    const isListed = (id: string): boolean => lines.some((line) => line.id === id);
    if (this.saying && !isListed(this.saying.line.id)) this.stopSaying();
    if (this.speaking && !this.audible) this.stopSaying();
    if (this.captioned && !isListed(this.captioned)) this.show(null);
    this.said = new Set([...this.said].filter(isListed));

    const now = this.connection.now();
    const coming = lines.filter((line) => !this.said.has(line.id) && now <= lastStart(line));
    const due = coming.find((line) => line.from <= now);
    if (due && !this.saying) this.begin(due);
    this.fetchAhead(coming.filter((line) => line.from < now + AHEAD_MS));

    clearTimeout(this.timer);
    const waits = coming.map((line) => line.from - now).filter((wait) => wait > 0);
    if (waits.length) {
      this.timer = setTimeout(() => this.update(), Math.min(UPDATE_EVERY_MS, ...waits));
    }
  }

  private fetchAhead(coming: Line[]): void {
    const inTurn = coming.sort((a, b) => a.from - b.from);
    const lines = this.saying && this.speaking ? [this.saying.line, ...inTurn] : inTurn;
    const wanted = this.audible && hubCanSpeak(this.connection) ? lines : [];
    this.hubVoice.prepare(wanted.map((line) => this.spoken(line, true)));
  }

  private spoken(line: Line, byHub: boolean): string {
    const { view } = this.connection;
    const names = view ? [...view.players, ...view.others].map((guest) => guest.name) : [];
    const used = names.filter((name) => line.text.includes(name));
    return speakable(line.text, used, byHub);
  }

  /** Tries the hub's voice, then the browser's, and then leaves it to the caption. */
  private begin(line: Line): void {
    const use = (stop: Stop, aloud: boolean): void => {
      this.saying = { line, stop };
      this.setSpeaking(aloud);
    };
    const done = (): void => {
      this.stopSaying();
      this.update();
    };
    const useCaption = (): void => use(readSilently(line.text, done), false);
    const useBrowser = (): void => {
      const [voice, text] = [bestVoice(language), this.spoken(line, false)];
      if (voice && text) use(sayInBrowser(text, voice, mixer.gain("voice"), done), true);
      else useCaption();
    };
    this.said.add(line.id);
    const text = this.spoken(line, true);
    if (!this.audible || !text) useCaption();
    else if (!hubCanSpeak(this.connection)) useBrowser();
    else {
      const patience = Math.max(LEAST_PATIENCE_MS, lastStart(line) - this.connection.now());
      use(this.hubVoice.say(text, patience, { done, refused: useBrowser, late: done }), true);
    }
    // A slide shows its own words.
    this.show(line === this.narration ? null : line);
  }

  private stopSaying(): void {
    this.saying?.stop();
    this.saying = null;
    this.setSpeaking(false);
  }

  private setSpeaking(speaking: boolean): void {
    if (speaking === this.speaking) return;
    this.speaking = speaking;
    mixer.setSpeaking(speaking);
    this.notify();
  }

  private show(line: Line | null): void {
    this.captioned = line?.id ?? "";
    this.caption = line?.text ?? "";
    this.notify();
  }
}
