import assert from "node:assert/strict";
import { test } from "node:test";
import { ordinal } from "../../common_ui/strings/i18n";
import type { View } from "../../common_ui/view/view";
import { outcomeOf } from "../../controller_ui/reveal/outcome";
import { viewWith } from "./fakeBrowser";

/** Sari gave the cue for E18. Each player has a score and this round's share of it. */
function reveal(scores: Record<string, [number, number]>, fields: Partial<View> = {}): View {
  const players = Object.entries(scores).map(([id, [score, gained]]) => ({
    id,
    score,
    gained,
    status: "seated",
  }));
  const pawns = [
    { player: "budi", cell: "E18", points: 3 },
    { player: "chloe", cell: "P1", points: 0 },
  ];
  const round = { mode: "classic", round: 3, giver: "sari", target: "E18", audience: [] };
  return viewWith({ ...round, players, pawns, ...fields });
}

function told(view: View, id: string): string {
  const outcome = outcomeOf(view, id);
  return `${outcome?.headline} +${outcome?.gained} ${outcome?.standing}`;
}

test("a result gives the rank and its change", () => {
  const view = reveal({ sari: [2, 1], budi: [6, 3], chloe: [5, 0], dewi: [0, 0] });
  assert.equal(told(view, "budi"), "Bullseye! +3 Up to 1st, with 6");
  assert.equal(told(view, "chloe"), "A bold choice +0 Down to 2nd, with 5");
  assert.equal(told(view, "sari"), "They found it! +1 3rd, with 2");
  assert.equal(told(view, "dewi"), "No pawn this time +0 4th, with 0");
  assert.equal(outcomeOf(view, "watcher"), null);
  assert.deepEqual([11, 22, 100].map(ordinal), ["11th", "22nd", "100th"]);
});

test("the last reveal gives the gain, and neither the total nor the place", () => {
  for (const mode of ["classic", "crowd", "together"] as const) {
    const view = reveal({ sari: [2, 1], budi: [6, 3] }, { mode, phase: "reveal", rounds: 3 });
    assert.equal(told(view, "budi"), "Bullseye! +3 ");
  }
});

test("nobody falls in the first round, and a crowd's rank says among how many", () => {
  const view = reveal({ sari: [2, 2], budi: [3, 3], chloe: [0, 0] }, { mode: "crowd" });
  assert.equal(outcomeOf(view, "chloe")?.standing, "3rd of 3, with 0");
});

test("in Together everybody has the table's result", () => {
  const view = reveal({ sari: [9, 3], budi: [9, 3], chloe: [9, 3] }, { mode: "together" });
  for (const id of ["sari", "chloe"])
    assert.equal(told(view, id), "Bullseye! +3 The table has 9 points");
});
