/** What the announcer says in Teams, and what the TV sounds. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { shifted } from "../../common_ui/board/geometry";
import { speakingTime } from "../../common_ui/commentary/schedule";
import { podiumTimes, teamTimes } from "../../common_ui/modes/teams/beats";
import type { CueView, TeamView } from "../../common_ui/protocol";
import { endingTimes, revealTimes } from "../../common_ui/show/timeline";
import type { RoomView, View } from "../../common_ui/view/view";
import { moveEffects, showEffects } from "../../host_ui/sound/effectPlan";
import { musicFrom } from "../../host_ui/sound/musicPlan";
import { type Heard, LANGUAGES, listen, repeats, speak } from "../../tools/transcript/listen";
import {
  BLUE,
  BOARD,
  endingWith,
  GREEN,
  NAMES,
  PINK,
  pawn,
  playersWith,
  START,
  viewWith,
} from "./commentaryViews";

beforeEach(() => speak("en"));

const IDS = ["foxes", "owls", "bees", "frogs"] as const;
const NEAR = shifted(PINK, 0, 1);
const FAR = shifted(PINK, 0, 3);
const PRESENTER = { options: { presenter: true } } as Pick<RoomView, "options">;

/** A cue, and the cell on which its team answered it. */
type Answer = [cue: string | CueView, cell: string];

/** Teams of two, at a reveal. `earlier` has each team's points in the rounds before. */
function revealOf(answers: Answer[][], earlier: number[][] = [], fields: Partial<RoomView> = {}) {
  const teams = answers.map((own, order): TeamView => {
    const [giver = "", placer = ""] = NAMES.slice(2 * order);
    const cues = own.map(([cue]) => (typeof cue === "string" ? { text: cue } : cue));
    const pawns = own.map(([, cell], index) => pawn(placer, cell, index + 1));
    const gained = pawns.reduce((sum, { points }) => sum + (points ?? 0), 0);
    const points = [...(earlier[order] ?? []), gained];
    const score = points.reduce((sum, each) => sum + each);
    const members = { players: [giver, placer], giver, placer, benched: [], ready: true };
    return {
      id: IDS[order] ?? "cats",
      ...members,
      cues,
      pawns,
      gained,
      points,
      score,
      place: null,
      choosing: false,
    };
  });
  const each = (of: (team: TeamView) => number): number[] => teams.flatMap((t) => [of(t), of(t)]);
  const players = playersWith(
    each(({ score }) => score),
    each(({ gained }) => gained ?? 0),
  );
  const pawns = teams.flatMap((team) => team.pawns);
  const round = { round: teams[0]?.points.length, rounds: 5, giver: null, cues: [] };
  return viewWith({ mode: "teams", teams, players, pawns, ...round, ...fields });
}

/** Three teams before a reveal, with the givers or placers of these teams still due. */
function playing(phase: RoomView["phase"], due: string[], fields: Partial<RoomView> = {}): View {
  const view = revealOf([[], [], []], [], { phase, target: null, deadline: START + 40_000 });
  const teams = view.teams.map((team) => ({ ...team, ready: !due.includes(team.id) }));
  const role = phase.startsWith("cue") ? "giver" : "placer";
  const waiting = teams.filter(({ ready }) => !ready).map((team) => team[role] ?? "");
  return { ...view, teams, waiting, you: null, actions: [], ...fields };
}

function endingOf(scores: number[], places: number[], fields: Partial<RoomView> = {}): View {
  const { teams } = revealOf(
    scores.map(() => []),
    scores.map((score) => [score]),
  );
  const ending = endingWith(
    scores.flatMap((score) => [score, score]),
    ["clearest_cue", "steady"],
  );
  const placed = teams.map((team, order) => ({ ...team, place: places[order] ?? null }));
  return {
    ...ending,
    mode: "teams",
    winner: null,
    teams: placed,
    you: null,
    actions: [],
    ...fields,
  };
}

const hear = (...views: RoomView[]): Heard[] => listen(views, BOARD);
const moments = (...views: RoomView[]): string[] =>
  hear(...views).map(({ key }) => key.replace(/voice\.(teams\.)?/, ""));

function textOf(moment: string, view: RoomView): string {
  const order = moments(view).indexOf(moment);
  assert.ok(order >= 0, `no ${moment} among: ${moments(view)}`);
  return hear(view)[order]?.text ?? "";
}

test("only the first and the last round are opened", () => {
  const opening = (round: number, game = 1): string[] =>
    moments(playing("cue1", [...IDS], { round, game }));
  assert.deepEqual(
    [opening(1), opening(1, 2), opening(2), opening(4), opening(5)],
    [["start"], ["rematch"], [], [], ["last"]],
  );
});

test("a phone that knows its team's cue, pawn and colour says no more than the TV", () => {
  const [team] = revealOf([[["lagoon", BLUE]]]).teams;
  for (const phase of ["cue1", "guess1", "cue2", "guess2"] as const) {
    for (const round of [1, 2, 5]) {
      const tv = playing(phase, ["foxes"], { round });
      const phone = { ...tv, you: { id: "Sari", team, target: PINK } };
      const texts = (view: RoomView): string[] => hear(view).map(({ text }) => text);
      assert.deepEqual(texts(phone), texts(tv));
    }
  }
});

test("the one slow team is hurried once in every other round, unless the timer stands", () => {
  const slow = playing("guess1", ["owls"], { round: 2 });
  const slowAgain = {
    ...slow,
    phase: "guess2",
    step: 2,
    now: START + 40_000,
    deadline: START + 80_000,
  } as const;
  assert.deepEqual(moments(slow, slowAgain), ["hurry"]);
  assert.match(textOf("hurry", slow), /Owls/);
  assert.equal(hear(slow)[0]?.from, START + 30_000);
  const held = { deadline: null, time_left: 4000, awaiting_approval: { names: 0, cues: 1 } };
  assert.deepEqual(moments({ ...slow, round: 3 }), []);
  assert.deepEqual(moments(playing("guess1", ["owls", "bees"], { round: 2 })), []);
  assert.deepEqual(moments(playing("cue2", ["owls"], { round: 2, ...held })), []);
  assert.deepEqual(showEffects(playing("cue2", ["owls"], held)), []);
});

test("a reveal tells of two cues once all are up, then of the one that worked and the wild one", () => {
  const told = revealOf([[["piglet", NEAR]], [["blush", FAR]], [["Kirby", GREEN]]]);
  const view = { ...told, wild_miss: told.pawns[2] ?? null };
  const [cues, worked, miss] = hear(view);
  const times = revealTimes(view);
  assert.deepEqual(moments(view), ["twoCues", "worked", "miss"]);
  assert.deepEqual(
    [cues?.from, worked?.from, miss?.from],
    [teamTimes(view, times)[2]?.cues, times.best, times.miss],
  );
  assert.match(cues?.text ?? "", /Kirby/);
  for (const word of [/piglet/, /Foxes/]) assert.match(worked?.text ?? "", word);
  for (const word of [/Kirby/, /Bees/, /green/i]) assert.match(miss?.text ?? "", word);
});

test("what is said of the cues cannot depend on the colour, which is not shown yet", () => {
  const view = revealOf([[["piglet", NEAR]], [["moss", GREEN]], [["denim", BLUE]]]);
  assert.equal(textOf("twoCues", view), textOf("twoCues", { ...view, target: BLUE }));
});

test("teams that chose the same word are found out, however they typed it", () => {
  const two = revealOf([
    [["Ham", FAR]],
    [["blush", FAR]],
    [
      ["piglet", FAR],
      ["ham", NEAR],
    ],
  ]);
  for (const word of [/Foxes and Bees/, /“ham”/i]) assert.match(textOf("sameCue", two), word);
  assert.match(textOf("allSameCue", revealOf(Array(3).fill([["ham", FAR]]))), /ham/);
});

test("a bullseye names its cue, several are told together, and a second cue can be a rescue", () => {
  const other: Answer[] = [["blush", FAR]];
  assert.match(
    textOf("bullseye", revealOf([other, [["piglet", PINK]]])),
    /piglet.*Owls|Owls.*piglet/,
  );
  const both = revealOf([[["ham", PINK]], other, [["piglet", PINK]]]);
  assert.match(textOf("bullseyes", both), /Foxes and Bees/);
  assert.match(
    textOf(
      "rescue",
      revealOf([
        other,
        [
          ["Kirby", GREEN],
          ["raw ham", NEAR],
        ],
      ]),
    ),
    /raw ham/,
  );
});

test("cues that were struck or said aloud are not quoted, nor taken for the same word", () => {
  for (const cue of [{ text: null }, { text: null, struck: true }]) {
    const told = (cell: string): string[] => {
      const view = revealOf([[[cue, cell]], [[cue, GREEN]], [["blush", FAR]], []]);
      return moments({ ...view, wild_miss: view.pawns[1] ?? null });
    };
    assert.deepEqual(told(NEAR), ["missNoCue"]);
    assert.deepEqual(told(PINK), ["bullseyes", "missNoCue"]);
  }
  assert.deepEqual(moments(revealOf([[], []])), []);
});

test("the scores are spoken of for a new leader and a close finish, and never in the last round", () => {
  const answers: Answer[][] = [[["ham", FAR]], [["piglet", PINK]], [["blush", FAR]]];
  const last = (earlier: number[][], fields = {}): unknown =>
    moments(revealOf(answers, earlier, fields)).slice(2)[0];
  assert.match(textOf("lead", revealOf(answers, [[2], [0], [0]])), /Owls/);
  assert.deepEqual(
    [last([]), last([[0], [1], [0]]), last([[3], [0], [0]])],
    Array(3).fill(undefined),
  );
  assert.equal(last([[2], [0], [0]], { rounds: 2 }), undefined);
  assert.match(
    textOf("close", revealOf(answers, [[2], [0], [0]], { rounds: 3 })),
    /Foxes and Owls/,
  );
  assert.equal(last([[2], [0], [0]], { rounds: 3, ...PRESENTER }), "closeField");
});

test("the ending reads three awards, and then names the winners and no other team", () => {
  const clear = endingOf([4, 9, 2], [2, 1, 3]);
  assert.equal(hear(clear).filter(({ id }) => id.includes(" award ")).length, 3);
  assert.deepEqual(moments(clear).slice(-3), ["winnerRoll", "winner", "goodbye"]);
  assert.equal(hear(clear).at(-2)?.from, endingTimes(clear).climax);
  const tied = endingOf([9, 9, 2], [2, 1, 3], { tie_break: "nearer_pawn" });
  const endings = { winner: clear, winnerJust: endingOf([8, 9], [2, 1]), winnerOnTie: tied };
  for (const [moment, view] of Object.entries(endings)) {
    assert.match(textOf(moment, view), /Owls/);
    assert.doesNotMatch(`${hear(view).map(({ text }) => text)}`, /Foxes|Bees/);
  }
  assert.match(textOf("winners", endingOf([9, 2, 9], [1, 3, 1])), /Foxes and Bees/);
});

for (const language of LANGUAGES) {
  test(`${language}: two games repeat no line, and each line makes way for the next`, async () => {
    await speak(language);
    for (const best of [NEAR, PINK]) {
      const views = [1, 2].flatMap((game) =>
        [1, 2, 3, 4, 5].map((round) => {
          const now = START + 100_000 * (5 * game + round);
          const answers: Answer[][] = [
            [["lagoon", FAR]],
            [["flamingo", best]],
            [["Barbie", GREEN]],
          ];
          const view = revealOf(answers, [[0], [9], [0]], {
            game,
            round,
            rounds: 8,
            now,
            since: now,
          });
          return { ...view, wild_miss: view.pawns[2] ?? null };
        }),
      );
      const heard = hear(...views);
      assert.equal(heard.filter(({ text }) => text.includes("“")).length, 30);
      assert.deepEqual(
        repeats(heard).map(({ text }) => text),
        [],
      );
      for (const { view, from, text } of heard) {
        const { best, miss, ranks } = revealTimes(view);
        const next = [best, miss ?? 0, ranks].find((beat) => beat > from + 1000) ?? 0;
        assert.ok(from + speakingTime(text) <= next + 1000, text);
      }
    }
  });
}

const sounds = (before: View, view: View): string[] =>
  moveEffects(before, view, START, []).map(({ effect }) => effect);

test("a team that becomes ready has its own call, and each phase its chime", () => {
  const next = { step: 2 };
  for (const phase of ["cue1", "guess1"] as const) {
    assert.deepEqual(sounds(playing(phase, [...IDS]), playing(phase, ["foxes", "owls"])), [
      "arrival2",
    ]);
  }
  assert.deepEqual(sounds(playing("cue1", ["owls"]), playing("guess1", [...IDS], next)), ["cue"]);
  assert.deepEqual(sounds(playing("guess1", ["owls"]), playing("cue2", [...IDS], next)), ["turn"]);
  const waiting = playing("guess1", ["foxes"]);
  assert.deepEqual(sounds(waiting, { ...waiting, waiting: ["Sari"] }), [], "another took over");
  assert.equal(showEffects(waiting).filter(({ effect }) => effect.startsWith("tick")).length, 5);
});

test("the same calls bring the teams on, over music that stops for the drumroll", () => {
  const reveal = revealOf([[["ham", FAR]], [["piglet", PINK]]]) as View;
  const times = revealTimes(reveal);
  const [first, second, drumroll] = showEffects(reveal);
  assert.deepEqual(
    [first, second],
    teamTimes(reveal, times).map(({ cues }, order) => ({ effect: `arrival${order}`, at: cues })),
  );
  const tracks = [START, drumroll?.at ?? 0, times.done].map(
    (now) => musicFrom(reveal, now)[0]?.track,
  );
  assert.deepEqual([drumroll?.effect, ...tracks], ["drumroll", "thinking", null, "thinking"]);

  const onPodium = (view: View): string[] => {
    const from = podiumTimes(view, endingTimes(view))[0]?.at ?? 0;
    return showEffects(view)
      .filter(({ at }) => at >= from)
      .map(({ effect }) => effect);
  };
  const ending = endingOf([4, 9, 2], [2, 1, 3]);
  assert.deepEqual(onPodium(ending), ["arrival2", "drumroll", "arrival0", "fanfare"]);
  assert.deepEqual(onPodium({ ...ending, ...PRESENTER }), ["fanfare"]);
});
