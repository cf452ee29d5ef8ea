/** Which places the shared show gives away, and how it tells of a struck or an unapproved cue. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { modeOf } from "../../common_ui/modes";
import { posterPlaces } from "../../common_ui/modes/classic/poster";
import type { Award, RoundView } from "../../common_ui/protocol";
import { awardReason, playedRounds, posterCues } from "../../common_ui/show/awards";
import {
  isPlaceShown,
  listed,
  placeOf,
  placesShown,
  winnersOf,
} from "../../common_ui/show/ranking";
import { fileName, resultsWords, separatorFor } from "../../common_ui/show/resultsFile";
import { endingTimes } from "../../common_ui/show/timeline";
import { cueText } from "../../common_ui/view/cues";
import { hasResult, type View } from "../../common_ui/view/view";
import { waitingLine } from "../../common_ui/view/wording";
import { viewWith } from "./fakeBrowser";

const NAMES = ["Sari", "Budi", "Chloe", "Zoë", "Eko", "Ayu"];
const PRESENTED = { options: { presenter: true } };
const STRUCK = { text: null, struck: true };

function inPlay(scores: number[], fields: object = PRESENTED): View {
  const players = scores.map((score, seat) => {
    const name = NAMES[seat] ?? `#${seat + 1}`;
    return { id: name, name, score, gained: null };
  });
  return viewWith({ players, since: 0, standings: [], recap: [], ...fields });
}

function ended(scores: number[], fields: object = PRESENTED): View {
  const view = inPlay(scores, fields);
  const standings = view.players.map(({ id, score }) => ({ player: id, score }));
  return { ...view, phase: "over", standings, winner: "Sari" };
}

const round = (fields: Partial<RoundView>): RoundView => ({
  giver: "Sari",
  cues: [],
  pawns: [],
  target: "H15",
  hearts: 0,
  lead_cue: 1,
  ...fields,
});

/** Each team is given as its score and its place. */
function teamsEnded(results: [number, number][], fields: object = PRESENTED): View {
  const teams = results.map(([score, place], index) => {
    const id = ["foxes", "owls", "bees", "frogs", "whales"][index];
    return { id, players: [`${id} 1`, `${id} 2`], score, gained: null, place };
  });
  return viewWith({ mode: "teams", phase: "over", since: 0, teams, recap: [round({})], ...fields });
}

test("with a presenter, the last place is not shown and cannot be worked out", () => {
  const shown = (...scores: number[]): number => placesShown(inPlay(scores), scores.length);
  assert.equal(shown(9, 8, 7, 6, 5, 4), 3);
  assert.equal(shown(9, 8, 7, 6), 2);
  assert.equal(shown(9, 8, 7), 1);
  assert.equal(shown(2, 9, 2, 2, 2, 2), 1);
  assert.equal(shown(0, 0, 0, 0, 0), 0);
  assert.equal(placesShown(inPlay([9, 8, 7], {}), 3), 3);
});

test("the winner is shown even if all are level, and a table with one score is shown whole", () => {
  assert.equal(placesShown(ended([4, 4, 4, 4]), 4), 1);
  assert.equal(placesShown({ ...ended([4, 4, 4, 4]), winner: null }, 4), 4);
});

test("those beyond the places shown are listed by name, whatever their scores", () => {
  const order = (...scores: number[]): string[] => listed(inPlay(scores)).map(({ id }) => id);
  assert.deepEqual(order(7, 1, 9, 8, 2, 3), ["Chloe", "Zoë", "Sari", "Ayu", "Budi", "Eko"]);
  assert.deepEqual(order(7, 3, 9, 8, 1, 2), order(7, 1, 9, 8, 2, 3));
  assert.deepEqual(
    NAMES.filter((id) => isPlaceShown(inPlay([7, 1, 9, 8, 2, 3]), id)),
    ["Sari", "Chloe", "Zoë"],
  );
});

test("the ending brings on only the places that are shown", () => {
  const entering = (view: View): string[] =>
    endingTimes(view).entrances.map(({ player }) => player);
  assert.deepEqual(entering(ended([9, 8, 7, 6, 5])), ["Chloe", "Budi", "Sari"]);
  assert.deepEqual(entering(ended([9, 8, 7])), ["Sari"]);
  assert.deepEqual(entering(ended([9, 8, 7], {})), ["Chloe", "Budi", "Sari"]);
});

test("Party's final does not cast its nets from the last place up", () => {
  const pawns = NAMES.slice(0, 4).map((player) => ({ player, cell: "A1" }));
  const final = { ...PRESENTED, mode: "party", round_kind: "final", pawns };
  const order = (...scores: number[]): string[] => {
    const view = inPlay(scores, final);
    return modeOf(view)
      .revealPlan(view)
      .pawns.map(({ pawn }) => pawn.player);
  };
  assert.deepEqual(order(9, 8, 1, 2), ["Zoë", "Chloe", "Budi", "Sari"]);
  assert.deepEqual(order(9, 8, 2, 1), order(9, 8, 1, 2));
});

test("a member has the team's place, and teams that share the win are all shown", () => {
  const view = teamsEnded([
    [3, 3],
    [8, 1],
    [8, 1],
    [1, 4],
  ]);
  assert.ok(hasResult(view));
  assert.deepEqual(winnersOf(view), ["owls 1", "owls 2", "bees 1", "bees 2"]);
  assert.deepEqual([placeOf(view, "foxes 2"), placeOf(view, "bees 2")], [3, 1]);
  assert.deepEqual([isPlaceShown(view, "foxes 1"), isPlaceShown(view, "bees 1")], [false, true]);
  const tied = teamsEnded([
    [8, 2],
    [8, 1],
  ]);
  assert.deepEqual([isPlaceShown(tied, "foxes 1"), isPlaceShown(tied, "owls 1")], [false, true]);
});

test("the poster has everybody, and ranks only a crowd's leaders", () => {
  const scores = Array.from({ length: 100 }, (_, seat) => 100 - seat);
  const crowd = posterPlaces(ended(scores, { mode: "crowd" }));
  assert.deepEqual(crowd.leaders, [...NAMES, "#7", "#8", "#9", "#10"]);
  assert.deepEqual(
    crowd.rest,
    Array.from({ length: 90 }, (_, index) => `#${index + 11}`),
  );

  const others = [
    { id: "Dewi", name: "Dewi", status: "left" },
    { id: "Rude", name: "Rude", status: "removed" },
    { id: "Omar", name: "Omar", status: "watching" },
  ];
  assert.deepEqual(posterPlaces(ended([9, 8, 7, 6, 5, 4], { ...PRESENTED, others })), {
    leaders: ["Sari", "Budi", "Chloe"],
    rest: ["Ayu", "Dewi", "Eko", "Zoë"],
  });
});

test("a round that teams played apart is one colour, with the best team's cues", () => {
  const part = (number: number, text: string, points: number): RoundView =>
    round({
      number,
      cues: [{ text }],
      pawns: [{ player: "", cell: "A1", cue: 1, points, unsure: false }],
    });
  const recap = [
    part(1, "moss", 1),
    part(1, "fern", 3),
    round({ number: 2, target: null }),
    part(2, "sand", 0),
  ];
  assert.deepEqual(
    playedRounds(viewWith({ recap })).map(({ cues }) => cues[0]?.text),
    ["fern", "sand"],
  );
});

test("a struck cue reads as struck, and never as said aloud", () => {
  assert.deepEqual([cueText(STRUCK), cueText({ text: null })], ["(struck)", "Cue said aloud"]);
  const both = round({ cues: [STRUCK, { text: "warm mud" }] });
  const view = inPlay([0], { recap: [both] });
  assert.deepEqual(posterCues(view, both), ["warm mud", "(struck)"]);
  assert.deepEqual(posterCues(view, round({ cues: [STRUCK] })), ["(struck)"]);
  const award: Award = { player: "Sari", kind: "best_cue", count: 2, other: null, round: 0 };
  assert.equal(awardReason(view, { ...award, cues: [1] }), "2 hearts for a struck cue");
  assert.equal(awardReason(view, { ...award, cues: [2] }), "2 hearts for “warm mud”");
});

test("an award for an erased flashback does not say that a colour was shown", () => {
  const erased = round({ giver: null, cues: [], origin: { name: "", at: 0 } });
  const award: Award = { player: "Sari", kind: "closest", count: 1, other: null, round: 0 };
  assert.equal(awardReason(inPlay([0], { recap: [erased] }), award), "1 cell from a struck cue");
});

test("the room is told that cues await the host, but not that names do", () => {
  const line = (names: number, cues: number): string =>
    waitingLine(
      inPlay([0], { phase: "cue1", waiting: ["Sari"], awaiting_approval: { names, cues } }),
    );
  assert.equal(line(0, 1), "Waiting for the host to approve a cue.");
  assert.equal(line(0, 3), "Waiting for the host to approve 3 cues.");
  assert.equal(line(2, 0), "Sari is thinking of a cue.");
});

test("the results file is dated, has the region's separator, and names the acts", () => {
  assert.equal(fileName(new Date(2026, 2, 4, 9, 5), "csv"), "huecue-2026-03-04-0905.csv");
  assert.deepEqual(["en-GB", "es-MX", "es-ES", "id-ID", "de"].map(separatorFor), [
    ",",
    ",",
    ";",
    ";",
    ";",
  ]);
  const words = resultsWords(viewWith({ mode: "party", recap: [round({ round_kind: "by_eye" })] }));
  assert.deepEqual([words.round, words.by_eye], ["Round {round}", "By eye"]);
});
