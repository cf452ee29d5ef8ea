/** Plays views to the announcer as a screen would, and notes what it gets to say. */

import { readdirSync, readFileSync } from "node:fs";
import { commentary } from "../../common_ui/commentary";
import { type Memory, remember } from "../../common_ui/commentary/memory";
import type { Line } from "../../common_ui/commentary/schedule";
import type { Board } from "../../common_ui/protocol";
import { loadLanguage } from "../../common_ui/strings/i18n";
import type { RoomView } from "../../common_ui/view/view";

export interface Heard extends Line {
  view: RoomView;
  /** The catalogue's key for the moment, and the variation that was used. */
  key: string;
  template: string;
}

const STRINGS = "common_ui/strings";
const PAGES_OWN = ["tv.json", "phone.json"];
export const LANGUAGES = readdirSync(STRINGS).filter((name) => !name.includes("."));

const readStrings = (language: string, file: string): Record<string, string | string[]> =>
  JSON.parse(readFileSync(`${STRINGS}/${language}/${file}`, "utf8"));

/** All that the announcer can say in a language. */
export const readLines = (language: string): Record<string, string | string[]> => ({
  ...readStrings(language, "commentary.json"),
  ...readStrings(language, "remarks.json"),
});

let templates: { key: string; template: string; pattern: RegExp }[] = [];

/** Loads a language from its files, without those that only the TV or only a phone has. */
export async function speak(language: string): Promise<void> {
  const files = readdirSync(`${STRINGS}/${language}`).filter(
    (name) => name.endsWith(".json") && !PAGES_OWN.includes(name),
  );
  const words = Object.assign({}, ...files.map((file) => readStrings(language, file)));
  Object.assign(globalThis, {
    CATALOGUES: { [language]: { url: "", tags: String(words["language.tags"]).split(" ") } },
    fetch: async () => Response.json(words),
    document: { documentElement: {} },
  });
  await loadLanguage(language);

  const ownLetters = (template: string): number => template.replace(/\{\w+\}/g, "").length;
  templates = Object.entries(readLines(language))
    .flatMap(([key, entry]) => [entry].flat().map((template) => ({ key, template })))
    .sort((a, b) => ownLetters(b.template) - ownLetters(a.template))
    .map((each) => {
      const source = each.template.replace(/[.?]/g, "\\$&").replace(/\{\w+\}/g, ".+");
      return { ...each, pattern: new RegExp(`^${source}$`) };
    });
}

/** Each line that falls due before the next view comes. The last view stays for good. */
export function listen(views: RoomView[], board: Board): Heard[] {
  const heard = new Map<string, Heard>();
  let memory: Memory | null = null;
  for (const [index, view] of views.entries()) {
    memory = remember(memory, view);
    const replaced = views[index + 1]?.now ?? Number.POSITIVE_INFINITY;
    for (const line of commentary(view, board, memory)) {
      if (heard.has(line.id) || line.from >= replaced || line.until < view.now) continue;
      const { key = "", template = "" } = templates.find((t) => t.pattern.test(line.text)) ?? {};
      heard.set(line.id, { ...line, view, key, template });
    }
  }
  return [...heard.values()];
}

/** The lines whose variation had been used before. A cue, a prompt or the call of a turn does not count. */
export function repeats(heard: Heard[]): Heard[] {
  const own = heard.filter(({ key }) => key && !/^voice\.(cue\d|turn\..+)$/.test(key));
  return own.filter((line, index) => own.findIndex((l) => l.template === line.template) < index);
}
