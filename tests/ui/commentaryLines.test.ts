/** The announcer's lines in every language: enough of them, short enough, and fit to be spoken. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { speakingTime } from "../../common_ui/commentary/schedule";
import { numberInWords, say } from "../../common_ui/commentary/words";
import { revealTimes } from "../../common_ui/show/timeline";
import { t } from "../../common_ui/strings/i18n";
import type { RoomView } from "../../common_ui/view/view";
import { LANGUAGES, listen, readLines, repeats, speak } from "../../tools/transcript/listen";
import { BOARD, endingWith, gameOf, viewWith } from "./commentaryViews";

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed + 1);
const GAMES = SEEDS.flatMap((seed) => [
  gameOf("classic", 4, 12, seed),
  gameOf("together", 2 + (seed % 2), 12, seed),
  gameOf("crowd", 16, 8, seed),
]);

for (const language of LANGUAGES) {
  test(`${language}: no line comes twice in a game, and each makes way for the next beat`, async () => {
    await speak(language);
    const ending = endingWith([9, 8, 7, 6, 5, 4, 3, 2, 1, 0], ["good_sport"]);
    for (const views of GAMES) {
      const now = (views.at(-1)?.now ?? 0) + 20_000;
      const heard = listen([...views, { ...ending, now, since: now, step: -1 }], BOARD);
      assert.ok(heard.length > 30);
      // A line with an empty blank matches none of the catalogue's.
      for (const { key, text } of heard) assert.ok(key, text);
      assert.deepEqual(
        repeats(heard).map(({ text }) => text),
        [],
      );
      for (const { view, from, text } of heard.filter(
        ({ view, id }) => view.wild_miss && !id.endsWith("choice"),
      )) {
        const { miss, ranks } = revealTimes(view);
        const next = [miss ?? 0, ranks].find((beat) => beat > from) ?? Number.POSITIVE_INFINITY;
        assert.ok(from + speakingTime(text) <= next + 500, text);
      }
    }
  });

  test(`${language}: a rematch opens with other lines`, async () => {
    await speak(language);
    for (const views of GAMES.slice(0, 9)) {
      const opening = (game: number): string[] => {
        const twoRounds = views.slice(0, 10).map((view): RoomView => ({ ...view, game }));
        const heard = listen(twoRounds, BOARD).filter(({ key }) => !key.startsWith("voice.cue"));
        return heard.map(({ template }) => template);
      };
      const shared = (a: string[], b: string[]): string[] => a.filter((line) => b.includes(line));
      assert.deepEqual([...shared(opening(1), opening(2)), ...shared(opening(2), opening(3))], []);
    }
  });

  test(`${language}: lines have only what a voice can read, and none is in two lists`, () => {
    // The tens are left out, because a language that lists the twenties has twenty in both lists.
    const { "voice.tens": _, ...lists } = readLines(language);
    const lines = Object.values(lists).flat();
    const unreadable = (line: string): boolean =>
      /[^\p{L} ,.¡!¿?':-]/u.test(line.replace(/[{}]/g, ""));
    assert.deepEqual(lines.filter(unreadable), []);
    assert.deepEqual(
      lines.filter((line, index) => lines.indexOf(line) < index),
      [],
    );
  });

  test(`${language}: Party's lines fit their moments, with names of ordinary length`, () => {
    const longest = (keys: RegExp): number => {
      const lists = Object.entries(readLines(language)).filter(([key]) => keys.test(key));
      const lines = lists.flatMap(([, list]) => list);
      const filled = lines.map((line) =>
        line.replace("{names}", "Sari & Budi").replace(/{\w+}/g, "Sari"),
      );
      assert.ok(filled.length > 0);
      return Math.max(...filled.map(speakingTime));
    };
    assert.ok(longest(/act\.net[A-Z]/) <= 1500, "a net");
    assert.ok(longest(/act\.(sameCell|remembered|knewOwn|forgotOwn)/) <= 2700);
    assert.ok(longest(/voice\.act\./) <= 4000, "a title, the standings, or the rest of a reveal");
  });

  test(`${language}: each slide of each mode takes at most six seconds`, async () => {
    await speak(language);
    for (const mode of ["classic", "party", "together", "teams", "crowd"] as const) {
      for (const slide of ["pick", "cue1", "cue2", "score"] as const) {
        const time = speakingTime(t(`voice.howTo.${mode}.${slide}`));
        assert.ok(time > 0 && time <= 6000, `${mode} ${slide}`);
      }
    }
  });
}

test("numbers are spelt out", async () => {
  await speak("en");
  assert.deepEqual([3, 40, 58].map(numberInWords), ["three", "forty", "fifty-eight"]);
  await speak("id");
  assert.deepEqual([11, 58, 100].map(numberInWords), ["sebelas", "lima puluh delapan", "seratus"]);
  await speak("es");
  assert.deepEqual([21, 30, 58].map(numberInWords), ["veintiuno", "treinta", "cincuenta y ocho"]);
});

test("a number that opens a line has a capital, also after an opening mark", async () => {
  await speak("es");
  const takes = Array.from({ length: 10 }, (_, take) => take);
  const lines = takes.map((take) => say(viewWith(), "voice.helloCrowd", { count: 20 }, take));
  assert.ok(lines.includes("¡Veinte! Esto ya es un festival."));
  assert.ok(lines.includes("¡Ya son veinte! Hola a todos."));
});
