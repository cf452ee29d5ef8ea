/** Turns a caption into what a voice can say. A voice spells out what it cannot read. */

import { t } from "../strings/i18n";
import type { RoomView } from "../view/view";
import { nameInWords, signsInWords } from "./signs";

/** The hub refuses a longer `say`. */
const LONGEST_PIECE = 200;
/** A voice is at its worst on a word or two, so a shorter sentence is kept with the next. */
const SHORTEST_PIECE = 16;

const NOT_LATIN = /[^\p{sc=Latin}\d\s.,:;!?…'’"“”()&%+–—-]/gu;
/** The hub can write these alphabets in Latin letters. Other scripts do not show their sounds. */
const ROMANISABLE = /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}ー]/u;
const hasWords = (text: string): boolean => /[\p{L}\d]/u.test(text);

/**
 * Leaves out emoji and other scripts. One of the `names` of which nothing would be left is
 * replaced by `someone`. With `romanised`, the alphabets that the hub can convert are kept.
 */
export function speakable(
  text: string,
  names: string[],
  someone: string,
  romanised: boolean,
): string {
  const readable = (words: string): string =>
    signsInWords(words.normalize("NFKC")).replace(NOT_LATIN, (sign) =>
      romanised && ROMANISABLE.test(sign) ? sign : " ",
    );
  let spoken = text;
  // The longest go first, because one name may be a part of another.
  for (const name of names.slice().sort((a, b) => b.length - a.length)) {
    const said = readable(nameInWords(name.normalize("NFKC"))).trim();
    const isUnreadable = /[^ -~]/.test(name) && !hasWords(said);
    spoken = spoken.split(name).join(isUnreadable ? someone : said);
  }
  spoken = readable(spoken)
    .replace(/\s+/g, " ")
    .replace(/ ([.,:;!?…])/g, "$1");
  return hasWords(spoken) ? spoken.trim() : "";
}

/** The same, with the names of a room's guests. */
export function speakableIn(view: RoomView | null, text: string, romanised: boolean): string {
  const names = view ? [...view.players, ...view.others].map((guest) => guest.name) : [];
  const used = names.filter((name) => text.includes(name));
  return speakable(text, used, t("speech.someone"), romanised);
}

/** Splits a line at sentences and colons, so that one piece is heard while the next is made. */
export function pieces(text: string): string[] {
  const all: string[] = [];
  let piece = "";
  for (const word of text.split(" ")) {
    // A full stop after a short word may belong to a title, as in "Dr. Pepper".
    const ended = piece.length >= SHORTEST_PIECE && /([!?]|[^ ]{4}\.)["”]?$/.test(piece);
    if (piece && (ended || piece.endsWith(":") || piece.length + word.length >= LONGEST_PIECE)) {
      all.push(piece);
      piece = "";
    }
    piece = piece ? `${piece} ${word}` : word;
  }
  return piece ? [...all, piece] : all;
}
