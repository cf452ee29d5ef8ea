/**
 * Reads out the commentary, one line at a time, and shows each line as a caption.
 *
 * It keeps no queue, so it cannot fall behind the game. The next line always comes from the present
 * view, and a line that is out of date is cut short.
 */

import { commentary, type Line } from "../../common_ui/commentary";
import type { Connection } from "../../common_ui/connection";
import { language, languageChanged, loadCommentary } from "../../common_ui/i18n";
import { Signal } from "../../common_ui/signal";
import { play, type Tune, unlockSounds } from "../../common_ui/sounds";
import { readStored, writeStored } from "../../common_ui/storage";
import { say, voiceFor } from "./speech";

const UPDATE_EVERY_MS = 200;
const TOO_LATE_MS = 6000;

export class Announcer extends Signal {
  caption = "";
  /** Browsers allow no sound before the first click or key press. */
  unlocked = false;
  muted = readStored("muted", false);
  private said = new Set<string>();
  private saying: { line: Line; stop: () => void } | null = null;
  private captioned = "";

  constructor(private readonly connection: Connection) {
    super();
    const unlock = (): void => {
      unlockSounds();
      if (this.unlocked) return;
      this.unlocked = true;
      this.notify();
    };
    document.addEventListener("click", unlock);
    document.addEventListener("keydown", (event) => event.key === "Enter" && unlock());
    connection.subscribe(() => this.update());
    languageChanged.subscribe(() => void loadCommentary().then(() => this.update()));
    setInterval(() => this.update(), UPDATE_EVERY_MS);
  }

  mute(muted: boolean): void {
    this.muted = muted;
    writeStored("muted", muted);
    this.stopSpeaking();
    this.notify();
  }

  chime(tune: Tune): void {
    if (!this.muted) play(tune);
  }

  private stopSpeaking(): void {
    this.saying?.stop();
    this.saying = null;
  }

  private update(): void {
    const { view } = this.connection;
    if (!view || view.options.language !== language) return;
    const lines = commentary(view).filter((line) => line.text);
    const current = (id: string): boolean => lines.some((line) => line.id === id);
    if (this.saying && !current(this.saying.line.id)) this.stopSpeaking();
    if (this.captioned && !current(this.captioned)) this.show(null);
    this.said = new Set([...this.said].filter(current));
    if (this.saying) return;

    const now = this.connection.now();
    const due = (line: Line): boolean =>
      !line.from || (now >= line.from && now < line.from + TOO_LATE_MS);
    const line = lines.find((line) => !this.said.has(line.id) && due(line));
    if (line) this.begin(line);
  }

  private begin(line: Line): void {
    const done = (): void => {
      this.saying = null;
      this.update();
    };
    const voice = this.unlocked && !this.muted ? voiceFor(language) : undefined;
    const read = (): (() => void) => {
      const timer = setTimeout(done, 800 + 35 * line.text.length);
      return () => clearTimeout(timer);
    };
    this.said.add(line.id);
    this.saying = { line, stop: voice ? say(line.text, voice, done) : read() };
    this.show(line);
  }

  private show(line: Line | null): void {
    this.captioned = line?.id ?? "";
    this.caption = line?.text ?? "";
    this.notify();
  }
}
