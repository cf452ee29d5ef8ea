/**
 * Reads out the commentary, one line at a time, and shows each line as a caption.
 *
 * It keeps no queue, so it cannot fall behind the game. The next line always comes from the present
 * view. A line that is out of date is cut short, and one that is late is dropped.
 */

import { boardAddress } from "../board/colours";
import { Signal } from "../browser/signal";
import { commentary } from "../commentary";
import { type Memory, remember } from "../commentary/memory";
import { cueLeadIn } from "../commentary/round";
import { type Line, speakingTime } from "../commentary/schedule";
import { cuesWithdrawn } from "../commentary/words";
import type { Connection } from "../hub/connection";
import { fetchJson } from "../hub/fetching";
import type { Board } from "../protocol";
import { setVoiceOn } from "../sound/iphone";
import { mixer } from "../sound/mixer";
import { hasAllWords, language, languageChanged, t } from "../strings/i18n";
import type { View } from "../view/view";
import { bestVoice, sayInBrowser } from "./browserVoice";
import { HubVoice, hubCanSpeak } from "./hubVoice";
import { reading } from "./reader";
import { speakableIn } from "./speakable";

/** A line's time is checked this often, because each view can correct the clock. */
const UPDATE_EVERY_MS = 250;
/** Sound is fetched this long before its line is due, which covers a whole reveal. */
const AHEAD_MS = 15_000;
/** A line that begins at its last moment still gets this long for its sound to arrive. */
const LEAST_PATIENCE_MS = 250;

export class Announcer extends Signal {
  caption = "";
  /** True from when a line is begun aloud until it ends. A caption alone does not count. */
  speaking = false;

  private readonly hubVoice: HubVoice;
  private readonly unsubscribe: (() => void)[];
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;
  private view: View | null = null;
  private memory: Memory | null = null;
  private board: Board | null = null;
  /** The commentary on the present view, once it has been worked out. */
  private script: Line[] | null = null;
  private narration: Line | null = null;
  private said = new Set<string>();
  private saying: { line: Line; stop: () => void } | null = null;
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
      reading.subscribe(() => this.update()),
      languageChanged.subscribe(() => this.changeLanguage()),
    ];
    this.update();
  }

  setAloud(aloud: boolean): void {
    this.aloud = aloud;
    this.update();
  }

  /** Speaks a slide of How to play in place of the commentary, which null brings back. */
  narrate(text: string | null): void {
    if (this.narration?.text === text) return;
    const id = `narration ${text}`;
    this.said.delete(id);
    this.narration = text ? { id, text, from: 0, until: Number.POSITIVE_INFINITY } : null;
    this.update();
  }

  close(): void {
    this.closed = true;
    for (const unsubscribe of this.unsubscribe) unsubscribe();
    this.update();
  }

  /** The browser's voice does not pass through the mixer, so it must be stopped for a microphone. */
  private get audible(): boolean {
    return this.aloud && mixer.isAudible("voice") && !mixer.recording && !reading.now;
  }

  /** A line that a change of language cuts short is said again in the new one. */
  private changeLanguage(): void {
    if (this.saying) this.said.delete(this.saying.line.id);
    this.stopSaying();
    this.script = null;
    this.update();
  }

  private async loadBoard(id: string): Promise<void> {
    const board = await fetchJson<Board>(boardAddress(id));
    if (this.view?.board !== id) return;
    this.board = board;
    this.script = null;
    this.update();
  }

  private followView(): void {
    const [before, { view }] = [this.view, this.connection];
    if (!view || view === before) return;
    const sameRoom = view.room === before?.room;
    if (!sameRoom || view.game !== before.game) this.said.clear();
    this.view = view;
    this.memory = remember(sameRoom ? this.memory : null, view);
    this.script = null;
    if (before) this.stopQuoting(cuesWithdrawn(before, view));
    if (view.board !== before?.board) {
      this.board = null;
      void this.loadBoard(view.board);
    }
  }

  /** A line that quotes a struck cue ends at once, even in a pause, or if it has other wordings. */
  private stopQuoting(cues: string[]): void {
    if (!cues.some((cue) => this.caption.includes(cue))) return;
    this.stopSaying();
    this.show(null);
  }

  private lines(): Line[] {
    if (!this.view || !this.memory || !hasAllWords || this.closed) return [];
    if (this.narration) return [this.narration];
    // A line that a pause cut short would be half lost, or half said twice, so it is finished.
    if (this.view.paused && this.saying?.line.id === this.captioned) return [this.saying.line];
    this.script ??= commentary(this.view, this.board, this.memory);
    return this.script;
  }

  private update(): void {
    setVoiceOn(this, this.aloud && !this.closed);
    this.followView();
    const lines = this.lines();
    const isListed = (id: string): boolean => lines.some((line) => line.id === id);
    if (this.saying && !isListed(this.saying.line.id)) this.stopSaying();
    if (this.speaking && !this.audible) this.stopSaying();
    if (this.captioned && !isListed(this.captioned)) this.show(null);

    const now = this.connection.now();
    const coming = lines.filter((line) => !this.said.has(line.id) && now <= line.until);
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
    const lines = this.saying && this.speaking ? [this.saying.line, ...coming] : coming;
    const texts = [...lines.map((line) => line.text), this.view ? cueLeadIn(this.view) : ""];
    const useful = this.audible && !this.closed && hubCanSpeak(this.connection);
    this.hubVoice.prepare(useful ? texts.map((text) => speakableIn(this.view, text, true)) : []);
  }

  /** Tries the hub's voice, then the browser's, and then leaves it to the caption. */
  private begin(line: Line): void {
    const use = (stop: () => void, aloud: boolean): void => {
      this.saying = { line, stop };
      this.setSpeaking(aloud);
    };
    const done = (): void => {
      this.stopSaying();
      this.update();
    };
    const useCaption = (): void => {
      const timer = setTimeout(done, speakingTime(line.text));
      use(() => clearTimeout(timer), false);
    };
    const useBrowser = (): void => {
      const [voice, text] = [bestVoice(language), speakableIn(this.view, line.text, false)];
      if (voice && text) use(sayInBrowser(text, voice, mixer.gain("voice"), done), true);
      else useCaption();
    };
    this.said.add(line.id);
    const text = speakableIn(this.view, line.text, true);
    if (!this.audible || !text) useCaption();
    else if (!hubCanSpeak(this.connection)) useBrowser();
    else {
      const patience = Math.max(LEAST_PATIENCE_MS, line.until - this.connection.now());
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

/** The voice download's progress, or why there is no voice. It is empty if all is well. */
export function voiceStatus(connection: Connection): string {
  const percent = connection.voice?.percent ?? null;
  if (percent !== null) return t("speech.downloading", { percent });
  return hubCanSpeak(connection) || bestVoice(language) ? "" : t("tv.noVoice");
}
