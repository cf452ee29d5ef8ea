/** Translations. Each language has a folder in strings/, and a page loads only what it needs. */

import { Signal } from "../browser/signal";
import { fetchJson } from "../hub/fetching";
import type commentary from "./en/commentary.json";
import type errors from "./en/errors.json";
import type house from "./en/house.json";
import type news from "./en/news.json";
import type phone from "./en/phone.json";
import type remarks from "./en/remarks.json";
import type shared from "./en/shared.json";
import type sharing from "./en/sharing.json";
import type tv from "./en/tv.json";
import type voice from "./en/voice.json";

type Everywhere = typeof shared & typeof errors & typeof news & typeof voice;
export type Key = keyof (Everywhere &
  typeof tv &
  typeof sharing &
  typeof phone &
  typeof house &
  typeof commentary &
  typeof remarks);
export type Params = Record<string, string | number | boolean>;

/**
 * An entry is one of three things: a text; an object of texts, chosen by the number or plural
 * category of `count`; or a list of variations, chosen by `variant`.
 */
type Entry = string | Record<string, string> | string[];

export const languageChanged = new Signal();
export let language = "";
let catalogue: Record<string, Entry> = {};
let houseWords: Record<string, Entry> = {};
let wanted = "";

export async function loadLanguage(code: string): Promise<void> {
  const source = CATALOGUES[code] ?? CATALOGUES.en;
  if (code === wanted || !source) return;
  wanted = code;
  const words = await fetchJson<typeof catalogue>(source.url);
  if (code !== wanted) return;
  catalogue = words;
  language = code;
  document.documentElement.lang = code;
  languageChanged.notify();
}

/**
 * Adds the announcer's lines to the present language. They are most of its words, so only a screen
 * that speaks or shows captions loads them. Call this again after the language has changed.
 */
export async function loadCommentary(): Promise<void> {
  const [words, source] = [catalogue, CATALOGUES[language]];
  if (source) Object.assign(words, await fetchJson<typeof catalogue>(source.commentary));
}

/**
 * Loads the words of the house and its cue book, which a phone does not start with. Call this again
 * after the language has changed. Until then they stay in the old one, so no screen goes blank.
 */
export async function loadHouseWords(): Promise<void> {
  const [code, source] = [language, CATALOGUES[language]];
  const words = source && (await fetchJson<typeof catalogue>(source.house));
  if (words && code === language) houseWords = words;
}

/**
 * The language in a tag such as "id-ID". Each language lists its tags in `language.tags`, because
 * some have two: older Android calls Indonesian "in".
 */
export function languageOf(tag: string): string {
  const code = tag.toLowerCase().split(/[-_]/)[0] ?? "";
  return Object.keys(CATALOGUES).find((known) => CATALOGUES[known]?.tags.includes(code)) ?? code;
}

export function browserLanguage(): string | undefined {
  return [...navigator.languages, navigator.language].map(languageOf).find((c) => c in CATALOGUES);
}

export function t(key: Key, params: Params = {}): string {
  return choose(catalogue[key] ?? houseWords[key] ?? "", params).replace(
    /\{(\w+)\}/g,
    (_, name: string) => isolated(String(params[name] ?? "")),
  );
}

/** Like `t`, for a key that is built from one of the hub's codes and so may be unknown. */
export function tIfKnown(key: string, params: Params = {}): string | undefined {
  return key in catalogue || key in houseWords ? t(key as Key, params) : undefined;
}

/** How many variations a list has. */
export function variationsOf(key: Key): number {
  const entry = catalogue[key];
  return Array.isArray(entry) ? entry.length : 1;
}

export function listOf(items: string[]): string {
  const last = items[items.length - 1] ?? "";
  return items.length > 1 ? t("list", { some: items.slice(0, -1).join(", "), last }) : last;
}

function choose(entry: Entry, params: Params): string {
  if (typeof entry === "string") return entry;
  if (Array.isArray(entry)) return entry[Number(params.variant ?? 0) % entry.length] ?? "";
  const count = Number(params.count);
  return entry[count] ?? entry[new Intl.PluralRules(language).select(count)] ?? entry.other ?? "";
}

/** Isolates right-to-left text, such as a name, so that it cannot reorder the words round it. */
export function isolated(text: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}
