import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { describe } from "../../common_ui/board/colours";
import { CELLS, shifted, stepsBetween } from "../../common_ui/board/geometry";
import { commentary } from "../../common_ui/commentary";
import { remember } from "../../common_ui/commentary/memory";
import type { PastRound } from "../../common_ui/protocol";
import { endingTimes, revealTimes } from "../../common_ui/show/timeline";
import type { RoomView } from "../../common_ui/view/view";
import { type Heard, listen, speak } from "../../tools/transcript/listen";
import {
  BLUE,
  BOARD,
  endingWith,
  GREEN,
  gameOf,
  NAMES,
  PINK,
  pawn,
  playersWith,
  START,
  viewWith,
} from "./commentaryViews";

beforeEach(() => speak("en"));

const hear = (...views: RoomView[]): Heard[] => listen(views, BOARD);
const moments = (...views: RoomView[]): string[] =>
  hear(...views).map(({ key }) => key.replace("voice.", ""));

function lineFor(moment: string, ...views: RoomView[]): Heard {
  const line = hear(...views).find(({ key }) => key === `voice.${moment}`);
  assert.ok(line, `no ${moment} among: ${moments(...views)}`);
  return line;
}

/** The same room so many seconds on, waiting for another decision. */
function later(view: RoomView, seconds: number, fields: Partial<RoomView> = {}): RoomView {
  const now = view.now + 1000 * seconds;
  return { ...view, now, since: now, step: view.step + 1, ...fields };
}

const NEAR = shifted(PINK, 0, 1);

test("it never reads the private part of a view", () => {
  const views = [...gameOf("classic", 4, 4, 2), endingWith([9, 4, 2], ["steady"])];
  const withSecrets = views.map((view) => {
    const you = { id: view.giver, target: GREEN, card: [GREEN, BLUE], hidden_guess: BLUE };
    return { ...view, you, actions: ["cue"] };
  });
  const lines = (of: RoomView[]): unknown[] => hear(...of).map((l) => [l.id, l.text, l.from]);
  assert.ok(lines(views).length > 10);
  assert.deepEqual(lines(withSecrets), lines(views));
});

test("a bullseye is listed ahead of its beat, and said on it", () => {
  const view = viewWith({ pawns: [pawn("Budi", PINK), pawn("Chloe", BLUE)] });
  const line = lineFor("bullseye", view);
  assert.match(line.text, /Budi/);
  assert.equal(line.from, revealTimes(view).best);
  assert.deepEqual(moments({ ...view, show_skipped: true }), []);
});

test("a wild miss names the player, the cue that they answered and the colour that they chose", () => {
  const miss = pawn("Chloe", GREEN);
  const view = viewWith({ pawns: [pawn("Budi", NEAR), miss], wild_miss: miss });
  const line = lineFor("miss", view);
  for (const word of [/Chloe/, /piglet/, /green/i]) assert.match(line.text, word);
  assert.equal(line.from, revealTimes(view).miss);

  const aloud = lineFor("missNoCue", { ...view, cues: [{ text: null }] });
  assert.ok(aloud.text.toLowerCase().includes(describe(BOARD, GREEN)), aloud.text);
  assert.equal(aloud.id, line.id, "a cue that is typed in late must not make it speak twice");
});

test("one spot is noticed in the drumroll, in words that cannot depend on the target", () => {
  const around = (target: string): RoomView => {
    const guesses = ["Budi", "Chloe", "Dewi"].map((id, n) => [id, shifted(GREEN, 0, n - 1)]);
    const pawns = guesses.map(([id = "", cell = ""]) => pawn(id, cell, 1, target));
    return viewWith({ target, pawns });
  };
  assert.equal(lineFor("oneSpot", around(PINK)).from, START);
  assert.equal(lineFor("oneSpot", around(PINK)).text, lineFor("oneSpot", around(GREEN)).text);
  assert.match(lineFor("allWrong", around(PINK)).text, /green/i);
});

test("a mistake that everybody made is not pinned on one of them", () => {
  const pawns = [pawn("Budi", GREEN), pawn("Chloe", shifted(GREEN, 0, 1))];
  const view = viewWith({ pawns, wild_miss: pawns[0] });
  assert.deepEqual(moments(view), ["allWrong"]);
  assert.deepEqual(moments(viewWith({ pawns: [pawn("Budi", GREEN), pawn("Chloe", BLUE)] })), [
    "allMissed",
  ]);
});

test("a room is told of a wrong colour only if its pawns are that colour and the target is not", () => {
  const blamed = (target: string, ...cells: string[]): boolean => {
    const pawns = cells.map((cell, n) => pawn(NAMES[n + 1] ?? "", cell, 1, target));
    return moments(viewWith({ target, pawns })).includes("allWrong");
  };
  const looking = (words: string): string[] =>
    CELLS.filter((cell) => BOARD.looks[cell]?.join(" ").endsWith(words));
  const [palePink = ""] = looking(" pink neutral");
  const pinks = looking(" pink pink").filter((cell) => stepsBetween(cell, palePink) > 2);
  assert.ok(blamed(GREEN, ...pinks.slice(0, 3)));
  assert.ok(!blamed(palePink, ...pinks.slice(0, 3)));
  assert.ok(!blamed(BLUE, "A28", "B29", "B30"), "these greys lie in the brown region");
  assert.ok(!blamed(BLUE, palePink, ...looking("white neutral")));
});

/** The reveal after these rounds. Each is the giver's seat, and then what each seat gained. */
function afterRounds(rounds: number[][], fields: Partial<RoomView> = {}): RoomView {
  const seats = playersWith(rounds[0]?.slice(1) ?? []).map(({ id }) => id);
  const past = rounds.map(([giver = 0, ...gains]): PastRound => {
    const entries = seats.map((id, seat) => [id, gains[seat]]);
    return { giver: seats[giver] ?? "", gains: Object.fromEntries(entries) };
  });
  const scores = seats.map((id) => past.reduce((sum, { gains }) => sum + (gains[id] ?? 0), 0));
  const players = playersWith(scores, rounds.at(-1)?.slice(1));
  const round = { round: rounds.length, giver: past.at(-1)?.giver, pawns: [pawn("Budi", NEAR)] };
  return viewWith({ players, history: past.slice(0, -1), ...round, ...fields });
}

// biome-ignore format: a table reads better with one story on a line
const STORIES: [string, RegExp, number[][], Partial<RoomView>?][] = [
  ["comeback", /Chloe/, [[0, 2, 5, 0], [1, 0, 0, 2], [0, 0, 0, 5]]],
  ["pair", /Sari.*Budi|Budi.*Sari/, [[0, 1, 5, 0], [1, 3, 1, 0]]],
  ["closeRace", /Budi.*Sari/, [[0, 1, 5, 0], [1, 2, 0, 0]], { rounds: 3 }],
];

for (const [moment, words, rounds, fields] of STORIES) {
  test(`the scores tell a story: ${moment}`, () => {
    const view = afterRounds(rounds, fields);
    const line = lineFor(moment, view);
    assert.match(line.text, words);
    assert.ok(line.from >= revealTimes(view).ranks);
    assert.ok(!moments(afterRounds(rounds.slice(0, -1), { mode: view.mode })).includes(moment));
  });
}

test("a doubled pawn gets its drumroll, and its own verdict", () => {
  const on = (cell: string): string[] =>
    moments(
      viewWith({ mode: "together", cues: [{ text: "piglet" }], pawns: [pawn("Budi", cell)] }),
    );
  assert.deepEqual(on(PINK), ["doubled", "doubleBullseye"]);
  assert.deepEqual(on(NEAR), ["doubled", "doublePaid"]);
  assert.deepEqual(on(BLUE), ["doubled", "doubleLost"]);
});

test("a crowd hears how many went the other way", () => {
  const players = playersWith(Array(41).fill(0));
  const pawns = players.slice(1).map(({ id }, n) => pawn(id, n < 13 ? GREEN : NEAR));
  const { text } = lineFor("camp", viewWith({ mode: "crowd", players, pawns }));
  for (const word of [/thirteen/i, /piglet/, /green/i]) assert.match(text, word);
});

test("the three finest awards are read, on their entrances, and the winner is not named early", () => {
  const kinds = ["mind_reader", "steady", "closest", "comeback", "steady", "best_cue"] as const;
  const view = endingWith([30, 20, 9, 8, 7, 6, 5, 4, 3, 2], [...kinds]);
  const { entrances, climax } = endingTimes(view);
  const entrance = (id: string): unknown => entrances.find(({ player }) => player === id)?.at;
  const awards = hear(view).filter(({ id }) => id.includes(" award "));
  assert.deepEqual(
    awards.map(({ id }) => id.split(" ").pop()),
    ["Farah", "Dewi", "Sari"],
  );
  assert.deepEqual([awards[0]?.from, awards[1]?.from], [entrance("Farah"), entrance("Dewi")]);
  assert.equal(lineFor("winner", view).from, climax);
  assert.ok((awards[2]?.from ?? 0) > climax);
});

test("the last reveal tells nothing of the totals", () => {
  for (const [moment, , rounds, fields] of STORIES) {
    const told = moments(afterRounds(rounds, { ...fields, rounds: rounds.length }));
    if (moment !== "pair") assert.ok(!told.includes(moment), moment);
  }
});

test("a pause loses no line and repeats none, even if the screen is reloaded in it", () => {
  const miss = pawn("Chloe", GREEN);
  const reveal = viewWith({ pawns: [pawn("Budi", PINK), miss], wild_miss: miss });
  const pausedAfter = (view: RoomView, ms: number): RoomView[] => [
    { ...view, now: START + ms, paused: true, paused_at: START + ms },
    { ...view, now: START + ms + 60_000, since: START + 60_000 },
  ];
  const interrupted = pausedAfter(reveal, revealTimes(reveal).best - START + 900);
  assert.deepEqual(moments(reveal, ...interrupted), ["bullseye", "miss"]);
  assert.equal(lineFor("miss", reveal, ...interrupted).from - 60_000, revealTimes(reveal).miss);
  assert.deepEqual(moments(...interrupted), ["miss"]);

  const cued = viewWith({ phase: "guess1", cues: [{ text: "piglet" }] });
  assert.deepEqual(moments(cued, ...pausedAfter(cued, 0)), ["cue1"]);
});

test("the result says how it was won, and is still given if the ending is cut short", () => {
  const close = endingWith([9, 8, 1], ["steady"]);
  assert.match(lineFor("winnerJust", close).text, /Sari.*Budi/);
  assert.ok(lineFor("winnerOnTie", { ...close, tie_break: "gave_last" }));
  const skipped = { ...close, now: START + 1000, show_skipped: true };
  assert.deepEqual(moments(close, skipped), ["awards", "winnerJust"]);
  const rating = { level: 5, ladder: [0, 10, 20, 30, 40, 50], points: 33, rounds: 6 };
  const together = { ...close, mode: "together", winner: null, rating } as const;
  assert.match(lineFor("ratingHigh", together).text, /One Mind/);
});

/** A lobby that fills from nobody, with a guest every so many seconds. */
function lobbies(guests: number, seconds: number): RoomView[] {
  return Array.from({ length: guests + 1 }, (_, count) => {
    const players = playersWith(Array(count).fill(0));
    return viewWith({ phase: "lobby", round: 0, players, now: START + 1000 * seconds * count });
  });
}

test("arrivals are greeted by name, together if they come together, and a crowd seldom", () => {
  assert.deepEqual(moments(...lobbies(3, 5)), ["hello", "hello", "hello"]);
  assert.match(lineFor("helloSome", ...lobbies(3, 1)).text, /Budi and Chloe/);
  const crowd = hear(...lobbies(100, 1));
  assert.ok(crowd.length < 16);
  assert.match(crowd.at(-1)?.text ?? "", /a hundred/i);
});

test("a latecomer is greeted when the next round begins", () => {
  const guessing = viewWith({ phase: "guess1", cues: [{ text: null }] });
  const joined = later(guessing, 5, { players: playersWith([0, 0, 0, 0, 0]) });
  const next = later(joined, 5, { phase: "pick", round: 4, cues: [] });
  assert.deepEqual(moments(guessing, joined), []);
  assert.deepEqual(moments(guessing, joined, next), ["hello"]);
});

test("a reload greets nobody and repeats nothing, but says what is still to come", () => {
  const reloaded = (view: RoomView, ms: number): string[] =>
    moments({ ...view, now: view.now + ms });
  assert.deepEqual(moments(...lobbies(4, 5).slice(4)), []);
  assert.deepEqual(reloaded(viewWith({ phase: "guess1" }), 1500), []);
  const miss = pawn("Chloe", GREEN);
  const view = viewWith({ pawns: [pawn("Budi", PINK), miss], wild_miss: miss });
  assert.deepEqual(reloaded(view, revealTimes(view).best - START + 900), ["miss"]);
});

test("a cue is read once, and a quick guess does not cut it short", () => {
  const cued = viewWith({ phase: "guess1", cues: [{ text: "piglet" }] });
  const guessed = later(cued, 0.5, { pawns: [pawn("Budi", BLUE)] });
  const memory = remember(remember(null, cued), guessed);
  assert.match(commentary(cued)[0]?.text ?? "", /piglet/);
  assert.deepEqual(commentary(guessed, BOARD, memory), commentary(cued));
});

test("while people think it is silent, but for one nudge a round that leaves time to move", () => {
  const first = viewWith({ phase: "guess1", cues: [{ text: null }], waiting: ["Budi"] });
  const second = later(first, 30, { waiting: ["Chloe"] });
  const third = later(second, 60, { waiting: ["Dewi"] });
  assert.deepEqual(moments(first, second, third), ["call"]);
  assert.match(lineFor("call", first, second, third).text, /Chloe/);
  assert.equal(lineFor("call", { ...first, deadline: START + 30_000 }).from, START + 20_000);
  assert.deepEqual(moments({ ...first, paused: true }), []);
});

test("givers who go round the table are introduced only in the first round and the last", () => {
  const opening = (round: number): string[] =>
    moments(viewWith({ phase: "pick", cues: [], round }));
  assert.deepEqual([1, 2, 10].map(opening), [["start"], [], ["lastGiver"]]);
  assert.match(
    lineFor("cue1", viewWith({ phase: "guess1", cues: [{ text: "pig" }] })).text,
    /Sari/,
  );
});

test("a giver who is drawn in place of another is introduced in other words", () => {
  const drawn = viewWith({ mode: "crowd", phase: "pick", cues: [] });
  const redrawn = later(drawn, 5, { giver: "Dewi" });
  assert.deepEqual(moments(drawn, redrawn), ["giver", "redrawn"]);
  assert.match(lineFor("redrawn", drawn, redrawn).text, /Dewi/);
});

const PRESENTER = { options: { presenter: true } } as Pick<RoomView, "options">;
const STRUCK = { text: null, struck: true };

/** The same view with a presenter, who has approved only these guests' names. */
function approving(view: RoomView, ...approved: string[]): RoomView {
  const players = view.players.map((player, seat) =>
    approved.includes(player.id) ? player : { ...player, name: `#${seat + 1}`, unnamed: true },
  );
  return { ...view, ...PRESENTER, players };
}

test("with a presenter a guest is greeted once, when their name is approved", () => {
  const filling = lobbies(3, 5).map((view) => approving(view));
  const full = lobbies(3, 5)[3] ?? viewWith();
  const approvals = [["Budi"], ["Budi", "Sari"], [], ["Budi", "Sari"]].map((approved, order) =>
    approving(later(full, 5 * (order + 1)), ...approved),
  );
  assert.deepEqual(moments(...filling), []);
  for (const seen of [filling, filling.slice(3)]) {
    const [budi, sari, ...more] = hear(...seen, ...approvals);
    assert.deepEqual([budi?.from, sari?.from, more], [full.now + 5000, full.now + 10_000, []]);
    assert.match(`${budi?.text} ${sari?.text}`, /Budi.*Sari/);
    assert.notEqual(budi?.template, sari?.template);
  }
});

test("a crowd whose names are still to be approved is greeted by its size alone", () => {
  const crowd = lobbies(30, 4).map((view) => approving(view));
  assert.deepEqual(moments(...crowd), ["helloCrowd", "helloCrowd"]);
});

test("with a presenter no line tells who is or was last", () => {
  const told = (moment: string): string[] => {
    const [, , rounds = [], fields] = STORIES.find(([each]) => each === moment) ?? [];
    return moments(afterRounds(rounds, { ...fields, ...PRESENTER }));
  };
  assert.deepEqual(told("comeback"), []);
  assert.deepEqual(told("closeRace"), ["closeField"]);

  const three = hear({ ...endingWith([9, 8, 1], ["comeback"]), ...PRESENTER });
  assert.deepEqual(
    three.map(({ key }) => key.replace("voice.", "")),
    ["awards", "winnerRoll", "winner", "cheer", "goodbye"],
  );
  assert.doesNotMatch(three.map(({ text }) => text).join(), /Budi|Chloe/);
  const six = { ...endingWith([9, 8, 7, 3, 2, 1], ["steady"]), ...PRESENTER };
  assert.match(lineFor("winnerJust", six).text, /Sari.*Budi/);
  assert.doesNotMatch(`${hear(six).map(({ text }) => text)}`, /Dewi|Eko|Farah/);
});

test("nobody is hurried while their cue waits for the host", () => {
  const due = viewWith({ phase: "cue2", cues: [{ text: null }], waiting: ["Sari"], ...PRESENTER });
  const proposed = (seconds: number): RoomView => ({
    ...due,
    now: START + 1000 * seconds,
    awaiting_approval: { names: 0, cues: 1 },
  });
  assert.deepEqual(moments(due), ["call"]);
  assert.deepEqual(moments(due, proposed(59)), []);
  const calling = remember(remember(null, due), proposed(61));
  assert.deepEqual(commentary(proposed(61), BOARD, calling), []);
});

test("a struck cue is not quoted by the wild miss or an award, and no other is read again", () => {
  const miss = pawn("Chloe", GREEN);
  const reveal = viewWith({ pawns: [miss], wild_miss: miss, cues: [STRUCK] });
  assert.deepEqual(moments(reveal), ["missNoCue"]);

  const ending = endingWith([9, 4, 2], ["best_cue"]);
  const recap = ending.recap.map((round) => ({ ...round, cues: [STRUCK] }));
  assert.ok(moments(ending).includes("award.best_cue"));
  assert.ok(!moments({ ...ending, recap }).includes("award.best_cue"));

  const second = viewWith({ phase: "guess2", now: START + 5000 });
  const struck = { ...second, now: START + 9000, cues: [STRUCK, ...second.cues.slice(1)] };
  assert.deepEqual(moments(second, struck), []);
});

test("in Party a struck cue is not taken for one that is to be said aloud", () => {
  const act = { stage: "guess", title_at: null } as RoomView["act"];
  const view = viewWith({ mode: "party", round_kind: "quickfire", phase: "guess1", act });
  assert.deepEqual(moments({ ...view, cues: [{ text: null }] }), ["act.aloud"]);
  assert.deepEqual(moments({ ...view, cues: [STRUCK] }), []);
});

test("a meaning is read with its cue, or by itself when it is typed or replaced later", () => {
  const meaning = (seconds: number, en?: string): RoomView => {
    const cues = [{ text: "cerdito", meanings: { id: "babi", ...(en && { en }) } }];
    return viewWith({ phase: "guess1", cues, now: START + 1000 * seconds });
  };
  const [withCue, ...more] = hear(meaning(0, "piglet"), meaning(9, "piglet"));
  assert.match(withCue?.text ?? "", /cerdito.*piglet/);
  assert.deepEqual(more, []);

  const late = hear(meaning(0), meaning(9, "pig"), meaning(12, "pig"), meaning(15, "piglet"));
  assert.deepEqual(
    late.slice(1).map(({ key, text, from }) => [key, text.split(": ")[1], from - START]),
    [
      ["voice.meaning", "pig.", 9000],
      ["voice.meaning", "piglet.", 15_000],
    ],
  );
  assert.deepEqual(moments(meaning(20, "piglet")), [], "a reload");
});
