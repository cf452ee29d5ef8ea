/** Views for the announcer's tests: single moments built by hand, and whole seeded games. */

import { readFileSync } from "node:fs";
import { CELLS, shifted, stepsBetween } from "../../common_ui/board/geometry";
import type { Award, Board, PawnView, PlayerView } from "../../common_ui/protocol";
import type { RoomView } from "../../common_ui/view/view";

export const BOARD: Board = JSON.parse(readFileSync("server/huecue/data/boards/v1.json", "utf8"));
export const START = 1_000_000;
export const NAMES = [
  "Sari",
  "Budi",
  "Chloe",
  "Dewi",
  "Eko",
  "Farah",
  "Gus",
  "Hana",
  "Ivan",
  "Joko",
];

/** The middle of the cells that are in this region, and so well inside it. */
function middleOf(region: string): string {
  const cells = CELLS.filter((cell) => BOARD.looks[cell]?.[2] === region);
  const spread = (cell: string): number => cells.reduce((sum, c) => sum + stepsBetween(cell, c), 0);
  return cells.sort((a, b) => spread(a) - spread(b))[0] ?? "";
}

export const PINK = middleOf("pink");
export const GREEN = middleOf("green");
export const BLUE = middleOf("blue");

/** A player's id is their name. Beyond ten, they are called Guest 11 and so on. */
export function playersWith(scores: number[], gains: number[] = []): PlayerView[] {
  return scores.map((score, seat) => {
    const name = NAMES[seat] ?? `Guest ${seat + 1}`;
    const look = { initial: name.charAt(0), pawn: seat % 10, face: 0 };
    const state = { status: "seated", connected: true, bot: null } as const;
    return { id: name, name, score, gained: gains[seat] ?? 0, ...look, ...state };
  });
}

export function pawn(player: string, cell: string, cue = 1, target = PINK): PawnView {
  return { player, cell, cue, points: Math.max(0, 3 - stepsBetween(cell, target)), unsure: false };
}

/** By default it is the reveal of Sari's pink, in the third of ten rounds. */
export function viewWith(fields: Partial<RoomView> = {}): RoomView {
  const lists = { others: [], waiting: [], clashed: [], news: [], pawns: [], history: [] };
  const ending = { standings: [], awards: [], recap: [], winner: null, rating: null };
  const nothing = { turn: null, deadline: null, objection: null, wild_miss: null, tie_break: null };
  const view: Partial<RoomView> = {
    ...{ room: "KXQP", game: 1, step: 1, now: START, since: START, needed: 0, paused: false },
    ...{ mode: "classic", phase: "reveal", round: 3, rounds: 10, show_skipped: false },
    ...{ giver: "Sari", next_giver: "Budi", target: PINK, players: playersWith([0, 0, 0, 0]) },
    cues: [{ text: "piglet" }, { text: "candy floss" }],
    options: { presenter: false } as RoomView["options"],
    awaiting_approval: { names: 0, cues: 0 },
    ...{ used_cues: [], teams: [] },
    ...lists,
    ...ending,
    ...nothing,
  };
  return { ...view, ...fields } as RoomView;
}

/** An ending in which the players finish in seat order, with these awards. */
export function endingWith(scores: number[], kinds: Award["kind"][]): RoomView {
  const players = playersWith(scores);
  const awards = players.map(({ id }, seat) => {
    const kind = kinds[seat % kinds.length] ?? "good_sport";
    return { player: id, kind, count: 2, other: "Sari", round: 0, cues: [1] };
  });
  const recap = [
    { giver: "Sari", cues: [{ text: "piglet" }], pawns: [], target: PINK, hearts: 1, lead_cue: 1 },
  ];
  const standings = players.map(({ id, score }) => ({ player: id, score }));
  return viewWith({ phase: "over", players, standings, awards, recap, winner: "Sari" });
}

/** The views of a game's rounds. Its guessers are, by seed, all sharp, all lost, or in between. */
export function gameOf(mode: RoomView["mode"], seats: number, rounds: number, seed: number) {
  let state = seed;
  const below = (limit: number): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  const views: RoomView[] = [];
  const history: RoomView["history"] = [];
  let players = playersWith(Array(seats).fill(0));
  const show = (seconds: number, fields: Partial<RoomView>): void => {
    const now = (views.at(-1)?.now ?? START) + 1000 * seconds;
    const clock = { now, since: now, step: views.length };
    views.push(viewWith({ room: `R${seed}`, mode, rounds, players, ...clock, ...fields }));
  };
  for (let round = 1; round <= rounds; round++) {
    const ids = players.map(({ id }) => id);
    const giver = ids[(round - 1) % seats] ?? "";
    const guessers = ids.filter((id) => id !== giver).slice(0, mode === "together" ? 1 : seats);
    const cues = [{ text: below(4) ? "piglet" : null }, { text: "candy floss" }].slice(below(2));
    const reach = 1 + (seed % 4);
    const lost = below(4) < seed % 5;
    const pawns = cues.flatMap((_, cue) =>
      guessers.map((id) => {
        const aim = lost || (mode === "crowd" && !below(4)) ? GREEN : PINK;
        const stray = (): number => below(2 * reach + 1) - reach;
        return pawn(id, shifted(aim, stray(), stray()), cue + 1);
      }),
    );
    const gains: Record<string, number> = {};
    for (const id of ids) {
      const own = pawns.filter(({ player }) => player === id || mode === "together");
      gains[id] = own.reduce((sum, { points }) => sum + (points ?? 0), 0);
    }
    const waiting = guessers.slice(0, 1);
    show(20, { round, giver, phase: "pick", cues: [], waiting: [giver] });
    show(100, { round, giver, phase: "guess1", cues: cues.slice(0, 1), waiting });
    show(10, { round, giver, phase: "guess1", objection: { by: giver, judge: "Budi" } });
    const unsure = [{ ...pawn("Budi", BLUE), unsure: true }];
    show(10, { round, giver, phase: "guess2", clashed: waiting, pawns: unsure });
    players = playersWith(
      players.map(({ id, score }) => score + (gains[id] ?? 0)),
      ids.map((id) => gains[id] ?? 0),
    );
    const wild_miss = (below(2) && pawns.find(({ cell }) => stepsBetween(cell, PINK) > 7)) || null;
    const past = mode === "crowd" ? [] : [...history];
    show(100, { round, giver, cues, pawns, wild_miss, history: past });
    history.push({ giver, gains });
  }
  return views;
}
