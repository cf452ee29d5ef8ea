/** What the TV chooses to sound, and when. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { endingTimes, revealTimes } from "../../common_ui/show/timeline";
import { mixer } from "../../common_ui/sound/mixer";
import type { View } from "../../common_ui/view/view";
import contents from "../../host_ui/sound/contents.json";
import {
  moveEffects,
  showEffects,
  startingPoint,
  type TimedEffect,
} from "../../host_ui/sound/effectPlan";
import { closeSeam } from "../../host_ui/sound/fades";
import { musicFrom } from "../../host_ui/sound/musicPlan";

type Fields = Partial<Record<keyof View, unknown>>;

const SINCE = 1_000_000;
const TARGET = "H15";

const ids = (count: number): string[] => Array.from({ length: count }, (_, index) => `p${index}`);
const people = (count: number, fields = {}): object[] =>
  ids(count).map((id, index) => ({ id, pawn: index % 10, gained: 1, connected: true, ...fields }));
const pawns = (...points: number[]): object[] =>
  points.map((each, index) => ({ player: "p1", cell: `A${index + 1}`, points: each }));

function viewOf(phase: View["phase"], fields: Fields = {}): View {
  const game = {
    room: "KXQP",
    game: 1,
    round: 1,
    rounds: 8,
    step: 1,
    giver: "p0",
    turn: null,
    since: SINCE,
  };
  const lists = { players: people(4), others: [], waiting: [], cues: [], pawns: [], recap: [] };
  return {
    ...game,
    ...lists,
    mode: "classic",
    phase,
    target: TARGET,
    deadline: null,
    options: {},
    ...fields,
  } as View;
}

const ending = (fields: Fields = {}): View =>
  viewOf("over", { winner: "p0", standings: ids(4).map((player) => ({ player })), ...fields });
const names = (effects: TimedEffect[]): string[] => effects.map(({ effect }) => effect);
const music = (view: View, now = SINCE): unknown => musicFrom(view, now)[0]?.track;
const moves = (before: View, view: View): string[] => names(moveEffects(before, view, SINCE, []));

test("a reveal's effects fall on the timeline's beats, and the music waits for them", () => {
  const bullseye = { player: "p2", cell: TARGET, points: 3 };
  const view = viewOf("reveal", { pawns: [...pawns(2, 0, 1), bullseye], wild_miss: {} });
  const times = revealTimes(view);
  assert.deepEqual(showEffects(view), [
    { effect: "drumroll", at: times.start },
    { effect: "landing", at: times.landed },
    { effect: "score0", at: times.pawns[0]?.at },
    { effect: "score1", at: times.pawns[1]?.at },
    { effect: "bullseye", at: times.best },
    { effect: "miss", at: times.miss },
    { effect: "counting", at: times.scores },
  ]);
  assert.deepEqual([music(view, times.done - 1), music(view, times.done)], [null, "thinking"]);
});

test("the drumroll and the counting were rendered as long as the timeline has them", () => {
  const { start, landed, scores, ranks } = revealTimes(viewOf("reveal"));
  const { drumroll, climax } = endingTimes(ending());
  assert.equal((landed - start) / 1000, contents.effects.drumroll.played);
  assert.equal((climax - drumroll) / 1000, contents.effects.drumroll.played);
  assert.equal((ranks - scores) / 1000, contents.effects.counting.played);
});

test("a round in which nobody scores gets a shrug and no counting", () => {
  const view = viewOf("reveal", { pawns: pawns(0, 0), players: people(4, { gained: 0 }) });
  assert.deepEqual(names(showEffects(view)), ["drumroll", "landing", "nobody"]);
});

test("a screen that comes in late joins the drumroll, and leaves out all else that is past", () => {
  const view = viewOf("reveal", { pawns: pawns(1, 2) });
  const starting = (now: number): unknown[] =>
    showEffects(view)
      .map((timed) => [timed.effect, startingPoint(timed, now)])
      .filter(([, point]) => point !== null);
  assert.deepEqual(starting(SINCE + 1500), [["drumroll", 1.5]]);
  assert.deepEqual(starting(revealTimes(view).best), [["best", 0]]);
  assert.deepEqual(starting(SINCE + 60_000), []);
});

test("an ending brings each player on with their own call, and the podium follows the fanfare", () => {
  const view = ending();
  const { drumroll, climax, done } = endingTimes(view);
  const entrances = ["entrance", "arrival3", "entrance", "arrival2"];
  assert.deepEqual(names(showEffects(view)), [...entrances, "drumroll", "arrival1", "fanfare"]);
  assert.equal(showEffects(view).at(-1)?.at, climax);
  const tracks = [SINCE, drumroll, done, done + 120_000].map((now) => music(view, now));
  assert.deepEqual(tracks, ["thinking", null, "podium", "lobby"]);
});

test("a skipped show, and a game that nobody won, go straight to their music", () => {
  const skipped = { show_skipped: true, pawns: pawns(3) };
  const views = [viewOf("reveal", skipped), ending(skipped), ending({ winner: null })];
  assert.deepEqual(views.flatMap(showEffects), []);
  assert.deepEqual(
    views.map((view) => music(view)),
    ["thinking", "podium", "lobby"],
  );
});

function inAct(round_kind: string, act: object, fields: Fields = {}): View {
  const opening = { title_at: null, opens_at: SINCE, gains: {}, net_points: [], lasts: 5000 };
  return viewOf("guess1", { mode: "party", round_kind, act: { ...opening, ...act }, ...fields });
}

test("an act opens with the standings' counting, and then its sting in place of the music", () => {
  const [title_at, opens_at] = [SINCE + 4000, SINCE + 8000];
  const act = { stage: "write", title_at, opens_at, gains: { p1: 3 } };
  const view = inAct("theme", act, { phase: "cue1", round: 2 });
  assert.deepEqual(showEffects(view).slice(1), [
    { effect: "sting_theme", at: title_at },
    { effect: "turn", at: opens_at },
  ]);
  assert.equal(showEffects(view)[0]?.effect, "counting");
  const tracks = [SINCE, title_at, opens_at].map((now) => music(view, now));
  assert.deepEqual(tracks, ["thinking", null, "thinking"]);
  assert.deepEqual(moves(viewOf("reveal"), view), []);
});

test("a cue that is handed in knocks, and a colour that is shown does not tick", () => {
  const writing = (waiting: string[]) =>
    inAct("quickfire", { stage: "write" }, { phase: "cue1", waiting });
  assert.deepEqual(moves(writing(["p1", "p2"]), writing(["p2"])), ["pawn1"]);
  const looking = inAct("by_eye", { stage: "look" }, { phase: "pick", deadline: SINCE + 3000 });
  assert.deepEqual(names(showEffects(looking)), ["turn"]);
});

test("a quick reveal keeps the music, and its drumroll ends on the landing", () => {
  const view = inAct("quickfire", { stage: "reveal" }, { phase: "reveal", pawns: pawns(2) });
  const [drumroll] = showEffects(view);
  const left =
    contents.effects.drumroll.played - ((drumroll && startingPoint(drumroll, SINCE)) ?? 0);
  assert.equal(Math.round(left * 1000), revealTimes(view).landed - SINCE);
  assert.equal(music(view), "thinking");
});

test("in the final each net has its own verdict, and no totals are counted", () => {
  const nets = [
    { player: "p2", cell: "A1", net: 2, points: 0 },
    { player: "p1", cell: TARGET, net: 0, points: 12 },
    { player: "p0", cell: TARGET, net: 1, points: 5 },
  ];
  const players = people(3).map((player, seat) => ({ ...player, score: 9 - seat }));
  const fields = { phase: "reveal", round: 8, pawns: nets, players };
  const view = inAct("final", { stage: "reveal", net_points: [12, 5, 3] }, fields);
  assert.deepEqual(names(showEffects(view)), ["drumroll", "landing", "nobody", "bullseye", "best"]);
  assert.equal(music(view), null);
});

test("a pause is quiet", () => {
  const paused = viewOf("reveal", { paused: true, pawns: pawns(3), players: people(5) });
  assert.equal(music(paused, SINCE + 60_000), null);
  assert.deepEqual([...showEffects(paused), ...moves(viewOf("guess2"), paused)], []);
});

test("a timer's last five seconds tick", () => {
  const ticks = showEffects(viewOf("guess1", { deadline: 30_000 }));
  assert.deepEqual(
    ticks.map(({ effect, at }) => `${effect} ${at}`),
    ["tick0 25000", "tick1 26000", "tick2 27000", "tick3 28000", "tick4 29000"],
  );
});

test("each move has its effect", () => {
  const guessing = viewOf("guess1", { cues: [{}], turn: "p1", waiting: ["p1"] });
  const placed = viewOf("cue2", { cues: [{}], pawns: pawns(0), step: 2 });
  assert.deepEqual(moves(viewOf("lobby"), viewOf("lobby", { players: people(5) })), ["arrival4"]);
  assert.deepEqual(moves(viewOf("reveal"), viewOf("pick", { round: 2 })), ["turn"]);
  assert.deepEqual(moves(viewOf("cue1"), guessing), ["cue"]);
  assert.deepEqual(moves(guessing, placed), ["pawn1", "turn"]);
  const locked = viewOf("guess1", { cues: [{}], pawns: pawns(0, 0, 0), turn: "p3", step: 4 });
  assert.deepEqual(moves({ ...guessing, turn: "p0" }, locked), ["pawn0", "pawn1", "pawn2"]);
});

test("what is not a move has no effect", () => {
  const hidden = viewOf("guess1", { waiting: ["p1", "p2"] });
  const away = viewOf("guess1", { waiting: ["p2"], players: people(4, { connected: false }) });
  const takenBack = viewOf("guess1", { waiting: ["p3"], turn: "p3", step: 2 });
  assert.deepEqual(moves(hidden, hidden), []);
  assert.deepEqual(moves(hidden, away), []);
  assert.deepEqual(moves(viewOf("cue2", { pawns: pawns(0) }), takenBack), []);
  assert.deepEqual(moves(viewOf("pick"), viewOf("cue1")), []);
  assert.deepEqual(moves(viewOf("reveal"), viewOf("reveal", { players: people(5) })), []);
  assert.deepEqual(moves(hidden, viewOf("lobby", { room: "ABCD", players: people(5) })), []);
});

test("a hundred arrivals, guesses or scoring pawns do not make a din", () => {
  const inTwoSeconds = (viewAfter: (count: number) => View): TimedEffect[] => {
    const heard: TimedEffect[] = [];
    for (let count = 0; count < 100; count++) {
      heard.push(...moveEffects(viewAfter(count), viewAfter(count + 1), count * 20, heard));
    }
    return heard;
  };
  const players = people(100);
  const arrivals = inTwoSeconds((count) => viewOf("lobby", { players: people(count) }));
  const guesses = inTwoSeconds((n) => viewOf("guess1", { players, waiting: ids(100).slice(n) }));
  assert.deepEqual([arrivals.length, guesses.length], [1, 7]);

  const scoring = viewOf("reveal", { players, pawns: pawns(3, ...Array(199).fill(1)) });
  const notes = names(showEffects(scoring)).filter((name) => name.startsWith("score"));
  assert.deepEqual(
    notes,
    [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5].map((step) => `score${step}`),
  );
});

test("a loop's end is blended into what comes before its start", () => {
  const samples = new Float32Array(2000).fill(1, 1000);
  closeSeam(samples, 1000, 0.5, 1.5);
  assert.deepEqual([samples[1479], samples[1489], samples[1499]], [1, 0.5, 0]);
});

test("the music dips under the voice, and nothing sounds while a microphone records", () => {
  const levels: number[] = [];
  const node = (): object => ({ connect() {}, threshold: {}, knee: {}, ratio: {}, attack: {} });
  class AudioContext {
    createDynamicsCompressor = node;
    createGain(): object {
      const index = levels.push(0) - 1;
      const set = (level: number): unknown => levels.splice(index, 1, level);
      const gain = { setTargetAtTime: set, setValueAtTime: set, cancelScheduledValues() {} };
      return { ...node(), context: this, gain };
    }
    resume(): void {}
  }
  Object.assign(globalThis, {
    AudioContext,
    window: Object.assign(new EventTarget(), { AudioContext }),
    document: new EventTarget(),
  });
  const percents = (): number[] => levels.map((level) => Math.round(100 * level));
  mixer.unlockOnUse("tv");
  document.dispatchEvent(new Event("click"));
  assert.deepEqual(percents(), [36, 64, 100]);
  mixer.setSpeaking(true);
  assert.deepEqual(percents(), [11, 64, 100]);
  mixer.setRecording(true);
  mixer.setSpeaking(false);
  assert.deepEqual(percents(), [0, 0, 0]);
  mixer.setRecording(false);
  assert.deepEqual(percents(), [36, 64, 100]);
});
