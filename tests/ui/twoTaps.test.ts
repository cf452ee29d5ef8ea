import assert from "node:assert/strict";
import { test } from "node:test";
import { CELLS, stepsBetween } from "../../common_ui/board/geometry";
import type { Board } from "../../common_ui/protocol";
import { familiesOf, familyName, freeShades } from "../../controller_ui/readToMe/families";
import v1 from "../../server/huecue/data/boards/v1.json";
import "./fakeBrowser";

const board = v1 as unknown as Board;
const families = familiesOf(board);

test("every cell is in one family, and each family has a name of its own", () => {
  assert.deepEqual(families.flatMap(({ cells }) => cells).sort(), [...CELLS].sort());
  assert.equal(new Set(families.map(familyName)).size, 12);
});

test("two taps come within one step of every cell", () => {
  const shades = families.flatMap((family) => family.shades);
  const steps = CELLS.map((cell) => Math.min(...shades.map((shade) => stepsBetween(cell, shade))));
  const counts = [0, 1, 2].map((away) => steps.filter((each) => each === away).length);
  assert.deepEqual(counts, [130, 350, 0]);
});

test("a blocked shade gives its place to a neighbour, and no other shade moves", () => {
  const [red] = families;
  assert.ok(red);
  const [first = "", ...rest] = red.shades;
  const [substitute = "", ...others] = freeShades(red, [first]);
  assert.equal(stepsBetween(substitute, first), 1);
  assert.deepEqual(others, rest);
});

test("no blocked cell is offered, however many there are", () => {
  for (const family of families) {
    const blocked = family.cells.slice(2);
    assert.deepEqual(freeShades(family, blocked).sort(), family.cells.slice(0, 2).sort());
  }
});
