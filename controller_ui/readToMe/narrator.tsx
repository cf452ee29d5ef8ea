/**
 * Decides what "Read to me" says. It reads whatever on the page is marked `data-read`, in the page's
 * order, once each time that it appears. Nothing else is read unless a tap asks for it, so a new
 * screen cannot give a secret away by forgetting about this voice.
 */

import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Connection } from "../../common_ui/hub/connection";
import { mixer } from "../../common_ui/sound/mixer";
import { Reader } from "../../common_ui/voice/reader";

/** The attribute holds the words, or is empty if they are the element's own. */
const MARKED = "[data-read], .title-card, button.sure small";
/** These are shown over a sheet too. */
const BANNERS = ".notices p";
/** The volume for what the next sofa should not hear. */
const SOFTLY = 0.35;

interface Line {
  text: string;
  /** Lines with the same key count as one. An answer to a tap is on no element, and has none. */
  key?: string;
  volume?: number;
}

class Narrator {
  private reader: Reader | null = null;
  /** The keys of the lines that are on the page. */
  private present: Line["key"][] = [];
  private queue: Line[] = [];
  private saying: Line | undefined;

  /** Reads the page from now on. Returns a function that stops it. */
  start(connection: Connection): () => void {
    const reader = new Reader(connection);
    this.reader = reader;
    const watcher = new MutationObserver(() => this.scan());
    const changes = { childList: true, characterData: true, attributeFilter: ["data-read"] };
    watcher.observe(document.body, { subtree: true, ...changes });
    // The reader drops its line when a microphone opens, or another tab takes the sound.
    const unsubscribe = mixer.subscribe(() => {
      if (mixer.recording || !mixer.unlocked) this.interruptWith([]);
    });
    this.scan();
    return () => {
      watcher.disconnect();
      unsubscribe();
      reader.close();
      [this.reader, this.saying, this.present, this.queue] = [null, undefined, [], []];
    };
  }

  /** Reads the whole screen again. */
  repeat(): void {
    this.interruptWith(linesOnPage());
  }

  /** Answers a tap at once. It does nothing while nobody is read to. */
  say(text: string, softly: boolean): void {
    // After a whisper the phone may still be at its owner's ear, so nothing loud follows.
    this.interruptWith(softly ? [{ text, volume: SOFTLY }] : [{ text }, ...this.queue]);
  }

  private interruptWith(lines: Line[]): void {
    this.queue = lines;
    this.sayNext();
  }

  private scan(): void {
    const lines = linesOnPage();
    const fresh = lines.filter(({ key }) => !this.present.includes(key));
    const waiting = [...this.queue, ...fresh].map(({ key }) => key);
    this.present = lines.map(({ key }) => key);
    // The cue may have been read a minute ago, so all is read again when the move comes round.
    const isNewMove = fresh.some(({ key }) => key?.startsWith("move"));
    this.queue = isNewMove ? lines : lines.filter(({ key }) => waiting.includes(key));
    // What has left the page is out of date, and may be a cue that has been struck.
    const hasLeft = !!this.saying?.key && !this.present.includes(this.saying.key);
    if (isNewMove || hasLeft || !this.saying) this.sayNext();
  }

  private readonly sayNext = (): void => {
    this.saying = this.reader ? this.queue.shift() : undefined;
    if (this.saying) this.reader?.say(this.saying.text, this.sayNext, this.saying.volume);
    else this.reader?.stop();
  };
}

export const narrator = new Narrator();

/** Whether the screen is read out, and has large buttons with pictures. */
export const ReadingAloud = createContext(false);
export const useReadingAloud = (): boolean => useContext(ReadingAloud);

/** Words that are read out, but not shown. */
export function Say({ text }: { text: string | false | null | undefined }): JSX.Element | null {
  return useReadingAloud() && text ? <span hidden data-read={text} /> : null;
}

/** The marked lines of the sheet on top, or else of the screen. */
function linesOnPage(): Line[] {
  const sheet = [...document.querySelectorAll("[role=dialog]")].pop();
  const marked = (sheet ?? document).querySelectorAll(MARKED);
  return [...document.querySelectorAll(BANNERS), ...marked]
    .map((element) => {
      const text = element.getAttribute("data-read") || wordsIn(element);
      if (!element.closest(".prompt")) return { text, key: `line ${text}` };
      // A prompt that counts those who are still to move is not read again for each of them.
      const kind = element.closest(".your-move:not(.reveal, .ending)") ? "move" : "prompt";
      return { text, key: `${kind} ${text.replace(/\d+/g, "")}` };
    })
    .filter(({ text }, index, all) => text && all.findIndex((one) => one.text === text) === index);
}

/** An element's text without its pictures, and with a full stop wherever a line ends. */
function wordsIn(element: Element): string {
  const collect = (node: Node): string => {
    if (!(node instanceof Element)) return node.nodeValue ?? "";
    if (node.matches("svg, [aria-hidden=true]")) return "";
    const words = [...node.childNodes].map(collect).join("");
    return node.matches("p, div, h1, small, .fit, .award > b") ? `\n${words}\n` : words;
  };
  return asSentences(collect(element).split(/\n|·/));
}

export const asSentences = (parts: string[]): string =>
  parts
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part) => (/[.!?…:]$/.test(part) ? part : `${part}.`))
    .join(" ");
