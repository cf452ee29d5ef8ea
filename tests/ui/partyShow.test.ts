import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf } from "../../common_ui/board/geometry";
import { actLabel } from "../../common_ui/modes/party/acts";
import { sightOf, standApart } from "../../common_ui/modes/party/marks";
import { sceneAt } from "../../common_ui/modes/party/scene";
import { revealTimes } from "../../common_ui/show/timeline";
import { viewWith } from "./fakeBrowser";

const inAct = (round_kind: string, act: object, more: object = {}) =>
  viewWith({ mode: "party", since: 0, round_kind, act: { title_at: null, ...act }, ...more });

test("an act opens with the standings and its title, and a pause holds either", () => {
  const act = { number: 2, stage: "write", title_at: 4000, opens_at: 8000 };
  const scenes = [0, 3999, 4000, 7999, 8000].map((now) => sceneAt(inAct("theme", act), now));
  assert.deepEqual(scenes, ["standings", "standings", "title", "title", "write"]);
  assert.equal(sceneAt(inAct("theme", act, { paused_at: 5000 }), 60_000), "title");
});

test("a clock that is a little behind shows no standings before the first act", () => {
  const act = { number: 1, stage: "write", title_at: 0, opens_at: 4000 };
  assert.equal(sceneAt(inAct("quickfire", act), -20), "title");
});

test("a colour to remember goes at its deadline, without waiting for the next view", () => {
  const view = inAct("by_eye", { stage: "look", flash: "H15" }, { deadline: 3000 });
  assert.deepEqual([sceneAt(view, 2999), sceneAt(view, 3000)], ["look", "ready"]);
});

test("an act is numbered, and the last is called so when playing to the clock", () => {
  assert.equal(actLabel(inAct("theme", { number: 2, count: 3 })), "Act 2 of 3 · Theme");
  assert.equal(actLabel(inAct("theme", { number: 4, count: null })), "Act 4 · Theme");
  assert.equal(actLabel(inAct("theme", { count: null, last: true })), "The last act · Theme");
  assert.equal(actLabel(inAct("final", { number: 4, count: 3 })), "The final");
});

test("the fullest reveal has its scores counted a second before it goes on", () => {
  const pawns = Array.from({ length: 10 }, (_, n) => ({
    player: `p${n}`,
    cell: `H${15 + n}`,
    points: n ? 1 + (n % 2) : 3,
  }));
  const round = { pawns, target: "H15", wild_miss: pawns[9] };
  for (const [kind, lasts] of Object.entries({ quickfire: 5000, by_eye: 5000, same_page: 7000 })) {
    const { miss, ranks, done } = revealTimes(inAct(kind, { lasts }, round));
    assert.deepEqual([miss, done], [null, lasts]);
    assert.ok(ranks <= lasts - 1000, kind);
  }
});

test("the final casts every net in its time, and the net of whoever led before it comes last", () => {
  const players = [
    { id: "led", score: 20, gained: 0 },
    { id: "last", score: 22, gained: 12 },
    { id: "second", score: 18, gained: 3 },
  ];
  const pawns = players.map(({ id, gained }) => ({ player: id, cell: "A1", points: gained }));
  const times = revealTimes(inAct("final", { lasts: 10_500 }, { players, pawns }));
  assert.deepEqual(
    times.pawns.map(({ pawn, at }) => `${pawn.player} ${at}`),
    ["last 3500", "second 5000", "led 6500"],
  );
  assert.equal(times.done, 10_500);
});

test("ten pawns on one corner cell all stand clear of each other, inside the picture", () => {
  const sight = sightOf([], { width: 1200, height: 640 });
  const places = standApart(Array(10).fill("A1"), 60, sight);
  for (const [index, { x, y }] of places.entries()) {
    assert.ok(x >= 30 && y >= 30 && Math.hypot(x, y) < 300);
    assert.ok(places.slice(0, index).every((other) => Math.hypot(other.x - x, other.y - y) > 50));
  }
});

test("the final's picture has every net in it, and a lone pawn stays on its cell", () => {
  const areas = ["B2", "K12"].map((cell) => ({ cell, reach: 2 }));
  const sight = sightOf(areas, { width: 800, height: 600 });
  const far = centreOf("M14");
  assert.deepEqual([sight.x, sight.y], [0, 0]);
  assert.ok(sight.width > far.x + 20 && sight.height > far.y + 20 && sight.width < 1200);
  const [place = far] = standApart(["K12"], 60, sight);
  assert.ok(Math.hypot(place.x - centreOf("K12").x, place.y - centreOf("K12").y) < 2);
});
