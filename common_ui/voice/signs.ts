/** Puts numerals, suffixes and signs into the words that a person would say for them. */

import { numberInWords } from "../commentary/words";
import { listOf, t, variationsOf } from "../strings/i18n";

/** The numerals from two to twenty. A lone V or X is more likely to be an initial. */
const NUMERALS = "II III IV - VI VII VIII IX - XI XII XIII XIV XV XVI XVII XVIII XIX XX".split(" ");
const FIRST_NUMERAL = 2;

/** Gives "Henry the second" for "Henry II", and "Bob Junior" for "Bob Jr.". */
export function nameInWords(name: string): string {
  return name
    .replace(/ ([IVX]+|[iv]?ii+|iv)$/, (whole, numeral: string) => {
      const variant = NUMERALS.indexOf(numeral.toUpperCase());
      const isRegnal = variant >= 0 && variant < variationsOf("voice.regnal");
      return isRegnal ? ` ${t("voice.regnal", { variant })}` : whole;
    })
    .replace(/,? jn?r\.?$/i, ` ${t("voice.junior")}`)
    .replace(/,? sn?r\.?$/i, ` ${t("voice.senior")}`)
    .replace(/(\p{L})\$(?=\p{L})/gu, "$1s")
    .replace(/(\p{L})!(?=\p{L})/gu, "$1i")
    .replace(/(\p{L}{2})\.+(?=\p{L})/gu, "$1 ")
    .replace(/<3|[:;]-?[3DP)(](?![\p{L}\d])/gu, " ");
}

/** Gives "number seven" for "#7", "Rocky four" for "Rocky IV", and "and" for "&". */
export function signsInWords(text: string): string {
  return text
    .replace(/#(\d+)/g, (_, digits: string) =>
      t("voice.numbered", { count: numberInWords(Number(digits)) }),
    )
    .replace(/(\p{L}) ([IVX]{2,})(?![\p{L}\d])/gu, (whole, before: string, numeral: string) => {
      const index = NUMERALS.indexOf(numeral);
      return index < 0 ? whole : `${before} ${numberInWords(index + FIRST_NUMERAL)}`;
    })
    .replace(/&/g, listOf(["", ""]));
}
