import assert from "node:assert/strict";
import { test } from "node:test";
import { landingGap, landingTimes } from "../../common_ui/board/landing";
import { modeOf } from "../../common_ui/modes";
import type { PawnView, PlayerView, RulesView } from "../../common_ui/protocol";
import { placesInShot } from "../../common_ui/show/camera";
import { biggestClimber, placeOf, placesClimbed } from "../../common_ui/show/ranking";
import { drumrollShare, endingTimes, revealTimes } from "../../common_ui/show/timeline";
import type { View } from "../../common_ui/view/view";
import { viewWith } from "./fakeBrowser";

const pawn = (cell: string, points = 0): PawnView => ({
  player: cell,
  cell,
  cue: 1,
  points,
  unsure: false,
});

test("pawns score one by one, the best last, and no reveal takes much over ten seconds", () => {
  const pawns = [pawn("H15", 3), pawn("H17", 1), pawn("A1"), pawn("H16", 2)];
  const times = revealTimes(viewWith({ since: 0, target: "H15", pawns }));
  assert.deepEqual(
    times.pawns.map(({ pawn }) => pawn.points),
    [1, 2, 3],
  );
  assert.equal(new Set(times.pawns.map(({ at }) => at)).size, 3);

  const crowd = [...pawns, ...Array.from({ length: 196 }, (_, n) => pawn(`F${13 + (n % 5)}`, 1))];
  const longest = revealTimes(
    viewWith({ since: 0, target: "H15", pawns: crowd, wild_miss: pawns[2] }),
  );
  assert.equal(new Set(longest.pawns.map(({ at }) => at)).size, 8);
  const shortest = revealTimes(viewWith({ since: 0, target: "H15", pawns: [] }));
  assert.deepEqual([shortest.done, longest.done], [7000, 12_200]);
});

test("a show that was cut short is over at once", () => {
  const standings = ["a", "b", "c"].map((player) => ({ player, score: 1 }));
  const ending = { standings, winner: "a", show_skipped: true };
  const view = viewWith({ mode: "classic", since: 500_000, pawns: [], ...ending });
  assert.ok(revealTimes(view).done < view.since && endingTimes(view).done < view.since);
});

test("far pawns in one direction wait side by side at the edge, and point that way", () => {
  const spots = placesInShot([pawn("H18"), pawn("H25"), pawn("H30")], "H15");
  assert.deepEqual(
    spots.map(({ right }) => right),
    [3, 3, 3],
  );
  assert.deepEqual(spots.map(({ down }) => down).sort(), [-1, 0, 1]);
  assert.deepEqual(
    spots.map(({ pointing }) => pointing !== null && Math.abs(pointing) < 10),
    [false, true, true],
  );
});

test("a crowd's close-up has one spot for each cell that scores", () => {
  const pawns = [pawn("H15", 3), pawn("H17", 1), pawn("H15", 3), pawn("H18"), pawn("H17", 1)];
  assert.deepEqual(modeOf({ mode: "crowd" }).pawnsInShot(viewWith({ pawns })), pawns.slice(0, 2));
});

test("equal scores share a place, and the biggest climber is who passed the most", () => {
  const players = [
    [5, 0],
    [6, 1],
    [7, 6],
  ].map(([score, gained]) => ({ id: `${score}`, score, gained }) as PlayerView);
  const view = viewWith({ players });
  assert.deepEqual(
    players.map((player) => placesClimbed(view, player)),
    [-2, -1, 2],
  );
  assert.equal(biggestClimber(view), players[2]);
});

test("the ending keeps the places of the last round, but for a tie that the winner has won", () => {
  const players = [9, 9, 9, 4, 4, 1].map((score, seat) => ({ id: `p${seat}`, score }));
  const standings = players.map(({ id, score }) => ({ player: id, score }));
  const places = (fields: object): number[] =>
    players.map(({ id }) => placeOf(viewWith(fields), id));
  assert.deepEqual(places({ players }), [1, 1, 1, 4, 4, 6]);
  assert.deepEqual(places({ players: [], standings, winner: "p0" }), [1, 2, 2, 4, 4, 6]);
});

test("a paused reveal reaches no further beat, and goes on from where it stood", () => {
  const reveal = { since: 1000, target: "H15", pawns: [pawn("H15", 3)] };
  const playing = revealTimes(viewWith(reveal));
  const paused = revealTimes(viewWith({ ...reveal, paused_at: playing.landed + 100 }));
  assert.equal(paused.landed, playing.landed);
  const later = [paused.best, paused.scores, ...paused.counting, paused.ranks, paused.done];
  assert.deepEqual(new Set(later), new Set([Number.POSITIVE_INFINITY]));

  const halfWay = (playing.start + playing.landed) / 2;
  assert.equal(drumrollShare(viewWith({ ...reveal, paused_at: halfWay }), halfWay + 60_000), 0.5);
  assert.equal(drumrollShare(viewWith({ ...reveal, since: 61_000 }), halfWay + 60_000), 0.5);
});

test("pawns that come in one view land one after another, and a reload drops none again", () => {
  const pawns = ["A1", "A2", "A3", "A4"].map((cell) => pawn(cell));
  const timesIn = (round: number, count: number): number[] => {
    const view = viewWith({ round, pawns: pawns.slice(0, count) });
    return view.pawns.map(landingTimes(view));
  };
  assert.deepEqual(timesIn(1, 1), [0]);
  const times = timesIn(1, 4);
  const [first, second = 0, third = 0, fourth = 0] = times;
  assert.equal(first, 0);
  assert.ok(third - second >= landingGap(3) && fourth - third >= landingGap(3));
  assert.deepEqual(timesIn(1, 4), times);
  assert.deepEqual(timesIn(2, 4), [0, 0, 0, 0]);
});

test("Together says what the record takes, and gives no round's points away early", () => {
  const goal = (score: number, more: Partial<View> = {}, counted = true): string => {
    const players = [{ id: "a", score, gained: more.phase ? 4 : null } as PlayerView];
    const rules = { points: [3, 2, 1] } as RulesView;
    const game = { round: 5, rounds: 6, points_to_beat: 20, players, rules };
    const view = viewWith({ mode: "together", phase: "cue1", ...game, ...more });
    return modeOf(view).goalLine(view, counted);
  };
  assert.equal(goal(8), "12 more points beat the record");
  assert.equal(goal(7), "The record is safe this time");
  assert.equal(goal(19, { phase: "reveal" }, false), "5 more points beat the record");
  assert.equal(goal(19, { phase: "reveal" }), "1 more point beats the record");
  assert.equal(goal(20, { phase: "reveal" }), "Enough for a new record!");
  assert.equal(goal(20, { phase: "reveal", round: 6 }), "");
  assert.equal(goal(8, { points_to_beat: undefined }), "");
});
