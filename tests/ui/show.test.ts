import assert from "node:assert/strict";
import { test } from "node:test";
import { modeOf } from "../../common_ui/modes";
import type { PawnView, PlayerView } from "../../common_ui/protocol";
import { placesInShot } from "../../common_ui/show/camera";
import { biggestClimber, placeOf, placesClimbed } from "../../common_ui/show/ranking";
import { endingTimes, revealTimes } from "../../common_ui/show/timeline";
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
