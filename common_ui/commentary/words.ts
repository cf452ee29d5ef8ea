/** Turns a moment into a sentence: which of its variations, and the words for its blanks. */

import { describe } from "../board/colours";
import type { Board, CueView } from "../protocol";
import { type Key, t, tIfKnown, variationsOf } from "../strings/i18n";
import { couldBeCalled, isFaint, plainColourOf, sharedMistake } from "../view/pawns";
import { meaningOf, nameOf, type RoomView } from "../view/view";

interface Blanks {
  name?: string;
  other?: string;
  names?: string;
  cue?: string;
  /** A second cue. */
  second?: string;
  colour?: string;
  /** A second colour. */
  rival?: string;
  title?: string;
  /** It is spelt out, because a voice may not read digits in its own language. */
  count?: number;
}

/** Each game starts this far on in every list, which is near the middle of one of 8 or 12. */
const REMATCH_STRIDE = 43;

/**
 * One of a moment's variations. Each `take` in a game gets another, until the list runs out. Most
 * moments come at most once a round, and so take the round's number.
 */
export function say(
  view: RoomView,
  key: Key,
  blanks: Blanks = {},
  take = view.round,
  stride = REMATCH_STRIDE,
): string {
  const variant = hash(view.room + key) + stride * view.game + take;
  const count = blanks.count === undefined ? "" : numberInWords(blanks.count);
  const text = t(key, { ...blanks, count, variant });
  // Our own words get a capital at the start of a line. Names and cues stay as they were typed.
  const start = text.search(/[^¡¿]/);
  const ours = [count, blanks.colour, t("voice.guessers"), t("voice.thatCue")].some(
    (word) => word && text.startsWith(word, start),
  );
  if (!ours) return text;
  return text.slice(0, start) + text.charAt(start).toUpperCase() + text.slice(start + 1);
}

function hash(text: string): number {
  return [...text].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 1_000_003, 0);
}

/** A cue inside a sentence is quoted, so that a caption shows where it begins and ends. */
export const quoted = (text: string | null | undefined): string =>
  text ? t("quoted", { text }) : "";

/** Reads out the latest cue, with its meaning if it is in another language. */
export function cueLine(view: RoomView, cue: CueView): string {
  const key = view.cues.length === 1 ? "voice.cue1" : "voice.cue2";
  const line = say(view, key, { name: nameOf(view, view.giver), cue: cue.text ?? "" });
  const meaning = meaningOf(cue);
  return meaning ? `${line} ${say(view, "voice.meaning", { cue: meaning })}` : line;
}

/** Every cue and meaning that a line about this view could quote. */
function quotable(view: RoomView): string[] {
  const cues = view.cues.concat(...view.recap.map((round) => round.cues));
  const words = cues.map(({ text, meanings }) => [text ?? "", ...Object.values(meanings ?? {})]);
  return view.used_cues.concat(...words).filter(Boolean);
}

/** The words that could be quoted in the view before, and no longer can. */
export function cuesWithdrawn(before: RoomView, view: RoomView): string[] {
  const kept = new Set(quotable(view));
  return quotable(before).filter((cue) => !kept.has(cue));
}

/** A language lists as many numbers as have a word of their own, and the rest are put together. */
export function numberInWords(number: number): string {
  if (number < variationsOf("voice.units")) return t("voice.units", { variant: number });
  if (number > 100) return String(number);
  const tens = t("voice.tens", { variant: Math.floor(number / 10) - 2 });
  return number % 10 ? t("voice.tensAndUnits", { tens, units: numberInWords(number % 10) }) : tens;
}

/**
 * A missed cell's colour from the fullest name to the shortest: "dark bluish green" down to "green".
 * A short name is left out if it would do for the target too.
 */
export function colourNames(view: RoomView, board: Board, cell: string): string[] {
  const [, hue = ""] = board.looks[cell] ?? [];
  const unlessShared = (code: string, name = ""): string =>
    couldBeCalled(board, view.target, code) ? "" : name;
  const region = plainColourOf(board, cell);
  return [
    describe(board, cell),
    isFaint(board, cell) ? "" : unlessShared(hue, tIfKnown(`hue.${hue}`)),
    unlessShared(region, regionName(region)),
  ].filter(Boolean);
}

export const regionName = (region: string): string => tIfKnown(`region.${region}`) ?? "";

/** The line for a mistake that everybody shared. It is empty if there was none. */
export function allWrong(view: RoomView, board: Board): string {
  const mistake = sharedMistake(view, board);
  return mistake ? say(view, "voice.allWrong", { colour: regionName(mistake) }) : "";
}
