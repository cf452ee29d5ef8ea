/** What the announcer notices in people's choices, and its calls to those who play by ear. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { shifted } from "../../common_ui/board/geometry";
import type { PawnView } from "../../common_ui/protocol";
import { revealTimes } from "../../common_ui/show/timeline";
import type { RoomView } from "../../common_ui/view/view";
import { type Heard, listen, speak } from "../../tools/transcript/listen";
import {
  BLUE,
  BOARD,
  GREEN,
  NAMES,
  PINK,
  pawn,
  playersWith,
  START,
  viewWith,
} from "./commentaryViews";

beforeEach(() => speak("en"));

const NEAR = shifted(PINK, 0, 1);
const beside = (cell: string): string => shifted(cell, 1, 0);
const heardOf = (kind: string, views: RoomView[]): Heard[] =>
  listen(views, BOARD).filter(({ key }) => key.startsWith(`voice.${kind}.`));
const remarks = (...views: RoomView[]): Heard[] => heardOf("choice", views);
const calls = (...views: RoomView[]): Heard[] => heardOf("turn", views);

/** Budi's, Chloe's and the others' answers to the first cue, and then to the second. */
const pawnsOn = (first: string[], second: string[] = [], target = PINK): PawnView[] =>
  [first, second].flatMap((cells, cue) =>
    cells.map((cell, seat) => pawn(NAMES[seat + 1] ?? "", cell, cue + 1, target)),
  );

/** One view after another, ten seconds apart. */
const inTurn = (...changes: Partial<RoomView>[]): RoomView[] =>
  changes.map((fields, step) => {
    const now = START + 10_000 * step;
    return viewWith({ step, now, since: now, ...fields });
  });

// biome-ignore format: a table reads better with one kind on a line
const KINDS: [string, RegExp, string[], string[]?][] = [
  ["dissenter", /Dewi.*green|green.*Dewi/, [GREEN, beside(GREEN), NEAR]],
  ["accomplices", /Budi and Dewi/, [GREEN, BLUE, beside(GREEN)]],
  ["split", /blue.*green/i, [GREEN, BLUE, beside(GREEN), beside(BLUE)]],
  ["scattered", /piglet/, [GREEN, BLUE, NEAR]],
  ["stampede", /green.*blue/i, [GREEN, GREEN, GREEN], [BLUE, BLUE, BLUE]],
  ["loner", /Eko/, [GREEN, GREEN, GREEN, BLUE]],
  ["pile", /five/i, [NEAR, NEAR, NEAR, NEAR, NEAR, GREEN, BLUE]],
  ["shadows", /Budi and Chloe/, [NEAR, PINK, GREEN], [beside(PINK), beside(NEAR), GREEN]],
  ["cameHome", /Budi/, [GREEN], [NEAR]],
  ["walkedAway", /Budi/, [NEAR], [GREEN]],
  ["fled", /green.*blue/i, [GREEN], [BLUE]],
  ["stubborn", /Budi/, [GREEN], [beside(GREEN)]],
];

for (const [kind, words, first, second] of KINDS) {
  test(`it notices: ${kind}`, () => {
    const view = viewWith({
      pawns: pawnsOn(first, second),
      players: playersWith(Array(7).fill(0)),
    });
    const line = remarks(view).find(({ key }) => key === `voice.choice.${kind}`);
    assert.match(line?.text ?? "", words);
  });
}

test("it tells a shade that is too dark from one that is too light", () => {
  const kindOf = (cell: string, target: string): string[] =>
    remarks(viewWith({ target, pawns: pawnsOn([cell], [], target) })).map(({ key }) => key);
  assert.deepEqual(kindOf("P11", "M14"), ["voice.choice.darker"]);
  assert.deepEqual(kindOf("M14", "P11"), ["voice.choice.lighter"]);
});

test("what is said in the drumroll does not depend on the target", () => {
  const inDrumroll = (target: string): string[] => {
    const pawns = pawnsOn([GREEN, BLUE, beside(GREEN), beside(BLUE)], [], target);
    const view = viewWith({ target, pawns });
    const early = remarks(view).filter(({ from }) => from < revealTimes(view).landed);
    return early.map(({ text }) => text);
  };
  assert.equal(inDrumroll(PINK).length, 1);
  for (const target of [GREEN, BLUE]) assert.deepEqual(inDrumroll(target), inDrumroll(PINK));
});

test("a habit takes three rounds of one game", () => {
  const pawns = pawnsOn([GREEN]);
  const [line, ...more] = remarks(...inTurn(...[1, 2, 3].map((round) => ({ round, pawns }))));
  assert.deepEqual([line?.key, line?.view.round, more], ["voice.choice.habit", 3, []]);
  assert.match(line?.text ?? "", /Budi/);
  const games = [1, 2, 3].map((round) => ({ round, game: round, pawns }));
  assert.deepEqual(remarks(...inTurn(...games)), []);
});

test("a kind of remark stops when its lines have all been used", () => {
  const pawns = pawnsOn([NEAR], [GREEN]);
  const rounds = Array.from({ length: 20 }, (_, round) => ({ round, rounds: 30, pawns }));
  const lines = remarks(...inTurn(...rounds)).map(({ template }) => template);
  assert.deepEqual([lines.length, new Set(lines).size], [9, 9]);
});

test("nobody is teased twice for a wild miss, or at all for a cue that was new to them", () => {
  const pawns = pawnsOn([GREEN], [BLUE]);
  assert.deepEqual(remarks(viewWith({ pawns, wild_miss: pawns[0] })), []);
  assert.deepEqual(remarks(viewWith({ pawns: pawns.map((p) => ({ ...p, unsure: true })) })), []);
});

test("a table's pawns are the committee's, and a cue that has no words is that cue", () => {
  const pawns = [pawn("Budi", NEAR), pawn("Chloe", GREEN, 2)];
  const cues = [{ text: "piglet" }, { text: null, struck: true }];
  const lines = [1, 2, 3, 4, 5].flatMap((game) =>
    remarks(viewWith({ mode: "together", game, pawns, cues })).map(({ text }) => text),
  );
  assert.ok(lines.includes("That cue talked the committee out of a good answer."));
  assert.ok(lines.includes("The committee had it, heard that cue, and left!"));
});

const byEar = (...ids: string[]): Partial<RoomView> => ({
  players: playersWith(Array(10).fill(0)).map((p) => ({ ...p, read_to_me: ids.includes(p.id) })),
});
const GUESSING: Partial<RoomView> = { phase: "guess1", cues: [{ text: null }] };

test("a player who plays by ear is called as their turn begins, and nobody else is", () => {
  const turns = ["Budi", "Chloe", "Dewi"].map((id) => ({
    ...GUESSING,
    ...byEar("Chloe"),
    waiting: [id],
  }));
  const [call, ...more] = calls(...inTurn(...turns));
  assert.deepEqual([call?.key, call?.from, more], ["voice.turn.guess", START + 10_000, []]);
  assert.match(call?.text ?? "", /Chloe/);
  assert.deepEqual(calls(viewWith({ ...turns[1], now: START + 3000 })), [], "a reload");
});

test("several share one call, after the cue, however the others move or the game pauses", () => {
  const room = { ...GUESSING, ...byEar("Budi", "Dewi"), mode: "crowd", cues: [{ text: "pig" }] };
  const changes = [
    { waiting: ["Budi", "Chloe", "Dewi"] },
    { waiting: ["Budi", "Dewi"] },
    { waiting: [], paused: true, paused_at: START + 20_000 },
    { waiting: ["Budi", "Dewi"] },
    { waiting: ["Dewi"] },
  ];
  const views = inTurn(...changes.map((change) => ({ ...room, ...change }) as Partial<RoomView>));
  const [cue, call] = listen(views, BOARD);
  assert.deepEqual([cue?.key, calls(...views)], ["voice.cue1", [call]]);
  assert.match(call?.text ?? "", /Budi and Dewi/);
  const all = viewWith({ ...GUESSING, ...byEar(...NAMES), waiting: NAMES });
  assert.equal(calls(all)[0]?.key, "voice.turn.many");
});

test("a giver is called once for each cue, unless they have just been introduced", () => {
  const giving = (round: number): string[] => {
    const room = { ...byEar("Sari"), round, waiting: ["Sari"], cues: [] };
    const second = { ...room, phase: "cue2" as const, cues: [{ text: null }] };
    const views = inTurn({ ...room, phase: "pick" }, { ...room, phase: "cue1" }, second);
    return calls(...views).map(({ key, view }) => `${view.phase} ${key}`);
  };
  assert.deepEqual(giving(2), ["pick voice.turn.cue", "cue2 voice.turn.cue"]);
  assert.deepEqual(giving(1), ["cue2 voice.turn.cue"]);
});
