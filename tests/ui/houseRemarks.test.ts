/** What the announcer makes of the house's memory, in every language. */

import assert from "node:assert/strict";
import { test } from "node:test";
import type { HouseView, Outcome } from "../../common_ui/protocol";
import type { RoomView } from "../../common_ui/view/view";
import { LANGUAGES, listen, speak } from "../../tools/transcript/listen";
import { BOARD, endingWith, playersWith, START, viewWith } from "./commentaryViews";

const moments = (...views: RoomView[]): string[] =>
  listen(views, BOARD).map(({ key }) => key.replace("voice.", ""));

/** The lobby once so many guests have come, ten seconds apart. */
function lobby(guests: number, champion: string, streak = 1, returning = true): RoomView {
  const players = playersWith(Array(guests).fill(0));
  const player = players.find(({ name }) => name === champion)?.id ?? null;
  const house = { champion: { player, streak, returning: returning && !!player } } as HouseView;
  return viewWith({ phase: "lobby", players, house, now: START + 10_000 * guests });
}

function ending(outcome: Partial<Outcome>, fields: Partial<RoomView> = {}): RoomView {
  const house = { outcome: { streak: 1, is_record: false, ...outcome } } as HouseView;
  return { ...endingWith([9, 4, 2], ["steady"]), house, ...fields };
}

test("a room with a presenter hears of no champion, streak or record", async () => {
  await speak("en");
  const options = { presenter: true } as RoomView["options"];
  const arrivals = [1, 2, 3].map((guests) => ({ ...lobby(guests, "Budi", 4), options }));
  assert.deepEqual(moments(...arrivals), ["hello", "hello"]);
  for (const outcome of [{ streak: 3 }, { dethroned: "Budi" }, { is_record: true }]) {
    assert.deepEqual(moments(ending(outcome, { options, show_skipped: true })), ["winner"]);
  }
});

for (const language of LANGUAGES) {
  test(`${language}: a returning champion is greeted once, and as the champion`, async () => {
    await speak(language);
    const arrivals = (streak: number): RoomView[] => [1, 2, 3].map((n) => lobby(n, "Budi", streak));
    assert.deepEqual(moments(...arrivals(1)), ["championBack", "hello"]);
    assert.deepEqual(moments(...arrivals(4)), ["championOnStreak", "hello"]);
  });

  test(`${language}: a streak, a new crown and a record follow the result`, async () => {
    await speak(language);
    const together = {
      winner: null,
      rating: { level: 2, ladder: [1, 2, 3], points: 9, rounds: 3 },
    };
    const beaten = {} as Outcome["beaten"];
    const endings = [
      ending({ streak: 3 }),
      ending({ dethroned: "Budi" }),
      ending({ streak: 0, is_record: true }, together),
      ending({ streak: 0, is_record: true, beaten }, together),
    ];
    for (const show_skipped of [false, true]) {
      const afterResult = endings.map((view) => {
        const heard = moments({ ...view, show_skipped });
        return heard[1 + heard.findIndex((key) => /^(winner$|rating(?!Roll))/.test(key))];
      });
      assert.deepEqual(afterResult, ["winStreak", "crownTaken", "firstRecord", "houseRecord"]);
    }
  });
}

test("a champion is greeted in a crowd too, but not after a reload or a game in this room", async () => {
  await speak("en");
  assert.deepEqual(moments(lobby(20, "Guest 21"), lobby(21, "Guest 21")), ["championBack"]);
  assert.deepEqual(moments(lobby(2, "Budi")), []);
  assert.deepEqual(moments(lobby(1, "Budi", 1, false), lobby(2, "Budi", 1, false)), ["hello"]);
});

test("a streak is counted in words, and a first win gets no remark", async () => {
  await speak("en");
  const remark = listen([ending({ streak: 3 })], BOARD).find(
    ({ key }) => key === "voice.winStreak",
  );
  assert.match(remark?.text ?? "", /three.*Sari|Sari.*three/i);
  assert.deepEqual(moments(ending({})), moments(ending({}, { house: null })));
});
