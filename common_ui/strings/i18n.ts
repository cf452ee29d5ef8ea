/** Translations. Each language has a folder in strings/, and a page loads only what it needs. */

import { Signal } from "../browser/signal";
import { fetchJson } from "../hub/fetching";

type English = typeof import("./en/acts.json") &
  typeof import("./en/commentary.json") &
  typeof import("./en/errors.json") &
  typeof import("./en/house.json") &
  typeof import("./en/join.json") &
  typeof import("./en/listening.json") &
  typeof import("./en/meanings.json") &
  typeof import("./en/news.json") &
  typeof import("./en/phone.json") &
  typeof import("./en/presenter.json") &
  typeof import("./en/remarks.json") &
  typeof import("./en/remote.json") &
  typeof import("./en/shared.json") &
  typeof import("./en/teams.json") &
  typeof import("./en/tv.json");
export type Key = Exclude<keyof English, "default">;
export type Params = Record<string, string | number | boolean>;

/**
 * An entry is one of three things: a text; an object of texts, chosen by the number or plural
 * category of `count`; or a list of variations, chosen by `variant`.
 */
type Entry = string | Record<string, string> | string[];

export const languageChanged = new Signal();
export let language = "";
/** It is false while a phone has only the words of its join screen. */
export let hasAllWords = false;
let catalogue: Record<string, Entry> = {};
let wanted = "";

export async function loadLanguage(code: string): Promise<void> {
  const source = CATALOGUES[code] ?? CATALOGUES.en;
  if (code === wanted || !source) return;
  wanted = code;
  const use = (words: typeof catalogue, complete: boolean): void => {
    if (code !== wanted) return;
    [catalogue, language, hasAllWords] = [words, code, complete];
    document.documentElement.lang = code;
    languageChanged.notify();
  };
  const first = await fetchJson<typeof catalogue>(source.url);
  if (!source.later) return use(first, true);
  // A screen that has all its words keeps them until the new language has too, or it would go blank.
  if (!hasAllWords) use(first, false);
  if (code === wanted) use({ ...first, ...(await fetchJson<typeof first>(source.later)) }, true);
}

// With this the layout test shows each screen in every language, without playing up to it again.
if (typeof window === "object") Object.assign(window, { loadLanguage });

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

/** The screen's language for `Intl`, with the browser's region if it speaks that language. */
export function locale(): string {
  const regions = [...navigator.languages, navigator.language]
    .filter((tag) => languageOf(tag) === language)
    .map((tag) => /[-_]([a-z]{2}|\d{3})\b/i.exec(tag)?.[1]);
  return [language, regions.find(Boolean)].filter(Boolean).join("-");
}

export function t(key: Key, params: Params = {}): string {
  return choose(catalogue[key] ?? "", params).replace(/\{(\w+)\}/g, (_, name: string) =>
    isolated(String(params[name] ?? "")),
  );
}

/** Like `t`, for a key that is built from one of the hub's codes and so may be unknown. */
export function tIfKnown(key: string, params: Params = {}): string | undefined {
  return key in catalogue ? t(key as Key, params) : undefined;
}

/** How many variations a list has. */
export function variationsOf(key: Key): number {
  const entry = catalogue[key];
  return Array.isArray(entry) ? entry.length : 1;
}

/** Gives "1st" or "22nd", say. */
export function ordinal(count: number): string {
  const category = new Intl.PluralRules(language, { type: "ordinal" }).select(count);
  return tIfKnown(`ordinal.${category}`, { count }) ?? t("ordinal.other", { count });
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
