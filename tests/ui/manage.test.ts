import assert from "node:assert/strict";
import { test } from "node:test";
import {
  chosenWays,
  difficulties,
  offeredMinutes,
  showingAllOnPhones,
} from "../../common_ui/manage/options";
import { masked, strikableCues } from "../../common_ui/manage/Strike";
import { departureWarning, skipWarning } from "../../common_ui/manage/warnings";
import { t } from "../../common_ui/strings/i18n";
import { findPlayer, type RoomView, type View } from "../../common_ui/view/view";
import { clockedRoundLine } from "../../common_ui/view/wording";
import "./fakeBrowser";
import { pawn, playersWith, viewWith } from "./commentaryViews";

function room(options: object, fixed_options: string[] = [], unused_options: string[] = []) {
  const all = { gentle: false, strict: false, ...options } as RoomView["options"];
  return viewWith({ options: all, fixed_options, unused_options });
}

const chosen = (view: RoomView) => difficulties(view).flatMap((it) => (it.chosen ? it.name : []));
const sent = (view: RoomView) => difficulties(view).map(({ changes }) => changes);

test("a difficulty that is chosen switches the other off, also when both were on", () => {
  assert.deepEqual(chosen(room({})), ["usual"]);
  assert.deepEqual(sent(room({ strict: true }))[0], { gentle: true, strict: false });
  const both = room({ gentle: true, strict: true });
  assert.deepEqual(chosen(both), ["gentle", "strict"]);
  const expected = [{ strict: false }, { gentle: false, strict: false }, { gentle: false }];
  assert.deepEqual(sent(both), expected);
});

test("a difficulty is not offered if it would change an option that is fixed or unused", () => {
  assert.deepEqual(sent(room({}, ["strict"])), [{ gentle: true }, {}, null]);
  assert.deepEqual(sent(room({ strict: true }, ["strict"])), [null, null, {}]);
  assert.deepEqual(chosen(room({ strict: true }, [], ["strict"])), ["usual"]);
  assert.deepEqual(difficulties(room({}, [], ["gentle", "strict"])), []);
});

test("a room with no TV does not hand its switch on to the next room", () => {
  assert.deepEqual(showingAllOnPhones(true, false), { no_tv: true });
  assert.deepEqual(showingAllOnPhones(true, true), { far_away: true });
});

test("a lobby does not list what is on by default", () => {
  assert.deepEqual(chosenWays(room({ audience: true, gentle: true })), [t("option.gentle")]);
});

test("minutes that a program has set are shown among the usual ones", () => {
  assert.deepEqual(offeredMinutes(room({ minutes: 20 })), [10, 20, 30]);
  assert.deepEqual(offeredMinutes(room({ minutes: 15 })), [10, 15, 20, 30]);
});

test("a game that is played to the clock names no number of rounds, and then its last", () => {
  const view = room({ minutes: 10 });
  assert.equal(clockedRoundLine(view), t("round.open", { round: 3 }));
  assert.equal(clockedRoundLine({ ...view, rounds: 3 }), t("turn.last"));
  assert.equal(clockedRoundLine(room({ minutes: 10 }, [], ["minutes"])), "");
});

function round(fields: Partial<RoomView>, giver_order = "clockwise"): RoomView {
  const rules = { min_players: 3, giver_order } as RoomView["rules"];
  return viewWith({ phase: "guess1", rules, pawns: [pawn("Budi", "A1")], ...fields });
}

const leaving = (name: string, view: RoomView) => departureWarning(view, findPlayer(view, name));

test("whoever leaves or is removed, the warning says what goes with them", () => {
  const score = t("warning.score");
  assert.equal(leaving("Sari", round({})), `${t("warning.round")} ${score}`);
  assert.equal(leaving("Sari", round({ round: 10 })), `${t("warning.lastRound")} ${score}`);
  assert.equal(leaving("Sari", round({ cues: [] }, "lot")), `${t("warning.redraw")} ${score}`);
  assert.equal(leaving("Sari", round({ phase: "reveal" })), score);
  assert.equal(leaving("Sari", round({ phase: "lobby" })), t("warning.seat"));
  assert.equal(leaving("Budi", round({})), t("warning.pawns"));
  assert.equal(leaving("Chloe", round({})), score);
  const three = round({ players: playersWith([0, 0, 0]) });
  assert.equal(leaving("Chloe", three), `${score} ${t("warning.tooFew")}`);
});

test("a skip warns only if it costs the round or its second cue", () => {
  assert.equal(skipWarning(round({})), "");
  assert.equal(skipWarning(round({ phase: "pick", cues: [] })), t("warning.round"));
  assert.equal(skipWarning(round({ phase: "cue2" })), t("warning.secondCue"));
  const inAct = (stage: string) => round({ cues: [], act: { stage } as RoomView["act"] });
  assert.equal(skipWarning(inAct("write")), t("warning.unwritten"));
  assert.equal(skipWarning(inAct("guess")), "");
});

function inTeams(sizes: number[], fields: Partial<RoomView> = {}): RoomView {
  const others = (size: number) => Array.from({ length: size - 1 }, (_, n) => `p${n}`);
  const teams = sizes.map((size, n) => ({ players: [n ? "Budi" : "Sari", ...others(size)] }));
  return round({ mode: "teams", giver: null, cues: [], teams, ...fields } as RoomView, "lot");
}

test("in Teams a skip warns of what the slow teams lose, and of cues that are not answered", () => {
  assert.equal(skipWarning(inTeams([2, 2], { phase: "cue1" })), t("warning.oneCue"));
  assert.equal(skipWarning(inTeams([2, 2])), t("warning.cursors"));
  const held = inTeams([2, 2], { phase: "cue2", awaiting_approval: { names: 0, cues: 1 } });
  assert.equal(skipWarning(held), `${t("warning.noLastCue")} ${t("warning.unapproved")}`);
});

test("a leaver's team keeps its points, unless it is left too small and can be folded", () => {
  assert.equal(leaving("Sari", inTeams([3, 2, 2])), t("warning.teamStays"));
  assert.equal(leaving("Sari", inTeams([2, 3, 3])), t("warning.teamFolds"));
  assert.equal(leaving("Sari", inTeams([2, 4])), t("warning.teamStays"));
});

test("each cue is offered for striking once, the latest first", () => {
  const approvals = { proposals: [], unplayed_cues: ["plum"] };
  const view = { used_cues: ["moss", "sand", "moss"], approvals } as unknown as View;
  assert.deepEqual(strikableCues(view, ["mint"]), ["mint", "plum", "moss", "sand"]);
});

test("a masked cue keeps one letter of each word, and never a whole word", () => {
  assert.equal(masked("warm mud"), "w••• m••");
  assert.equal(masked("海 🦄ab"), "• 🦄••");
});
