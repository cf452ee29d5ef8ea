/** How a show is paced. A mode chooses its pace, and `timeline.ts` puts it on the hub's clock. */

import type { Side } from "../modes/sides";
import type { PawnView } from "../protocol";
import { onTarget } from "../view/pawns";
import type { RoomView } from "../view/view";
import { hasWon, shownSides } from "./ranking";

/** The sounds of these two were rendered to these lengths. */
export const DRUMROLL_MS = 2200;
export const COUNTING_MS = 1000;
const REORDERING_MS = 800;

/** The length of each part, in milliseconds. */
export interface Pace {
  drumroll: number;
  /** The colour has the screen to itself for this long before the first pawn scores. */
  colour: number;
  pawn: number;
  allPawns: number;
  beforeBest: number;
  afterBest: number;
  afterBullseye: number;
  /** With no time for it, the wild miss is left out. */
  miss: number;
}

export const FULL_PACE: Pace = {
  drumroll: DRUMROLL_MS,
  colour: 700,
  pawn: 450,
  allPawns: 1800,
  beforeBest: 500,
  afterBest: 1800,
  afterBullseye: 2000,
  miss: 3200,
};

/** A reveal's beats, in milliseconds from its start. */
export interface RevealPlan {
  /** The true colour is shown. */
  landed: number;
  /** Each pawn that scores, with the time at which it does. The best are last, and together. */
  pawns: { pawn: PawnView; at: number }[];
  /** The best pawns score. If none does, this is when that becomes clear. */
  best: number;
  /** The wild miss is shown, if the view has one. It lasts until `scores`. */
  miss: number | null;
  /** The scores count up. */
  scores: number;
  done: number;
}

export function planReveal(view: RoomView, pace: Pace): RevealPlan {
  const scoring = view.pawns.filter((pawn) => pawn.points);
  const top = Math.max(0, ...scoring.map((pawn) => pawn.points ?? 0));
  const others = scoring.filter((pawn) => pawn.points !== top);
  others.sort((a, b) => (a.points ?? 0) - (b.points ?? 0) || a.cell.localeCompare(b.cell));
  // Pawns that share a cell score together.
  const cells = [...new Set(others.map(({ cell }) => cell))];
  const gap = Math.min(pace.pawn, pace.allPawns / Math.max(1, cells.length));

  const first = pace.drumroll + pace.colour;
  const best = first + cells.length * gap + pace.beforeBest;
  const miss = best + (onTarget(view).length ? pace.afterBullseye : pace.afterBest);
  const scores = miss + (view.wild_miss ? pace.miss : 0);
  return {
    landed: pace.drumroll,
    pawns: [
      ...others.map((pawn) => ({ pawn, at: first + cells.indexOf(pawn.cell) * gap })),
      ...scoring.filter((pawn) => pawn.points === top).map((pawn) => ({ pawn, at: best })),
    ],
    best,
    miss: scores > miss ? miss : null,
    scores,
    done: scores + COUNTING_MS + REORDERING_MS,
  };
}

export const OPENING_MS = 1800;
export const ENTRANCE_MS = 3200;
const ALL_ENTRANCES_MS = 20_000;
const RUNNER_UP_MS = 900;
export const CHEERING_MS = 2500;

export interface Entrance {
  /** Whose award is presented. */
  player: string;
  /** All who come on together. */
  players: string[];
  at: number;
}

/** An ending's beats, in milliseconds from its start. */
export interface EndingPlan {
  /** In their order. A place that may not be shown has none. */
  entrances: Entrance[];
  drumroll: number;
  /** The winner comes on, or the table's rating is shown. The headline names it. */
  climax: number;
  done: number;
}

/** The leading sides come on, from the lowest up. */
export function planEnding(view: RoomView, mostLeaders: number): EndingPlan {
  const shown = shownSides(view).slice(0, mostLeaders);
  const winners = shown.filter(hasWon).length;
  // The runner-up would give the winner away, so both wait for the drumroll.
  const finalists = winners ? shown.slice(0, winners + 1).reverse() : [];
  const early = winners ? shown.slice(winners + 1).reverse() : view.rating ? shown : [];
  const gap = Math.min(ENTRANCE_MS, ALL_ENTRANCES_MS / Math.max(1, early.length));
  const drumroll = OPENING_MS + early.length * gap;
  const climax = drumroll + DRUMROLL_MS;
  const entrance = ({ players }: Side, at: number): Entrance => ({
    player: players[0] ?? "",
    players,
    at,
  });
  return {
    entrances: [
      ...early.map((side, order) => entrance(side, OPENING_MS + order * gap)),
      ...finalists.map((side) => entrance(side, hasWon(side) ? climax : climax - RUNNER_UP_MS)),
    ],
    drumroll,
    climax,
    done: climax + CHEERING_MS,
  };
}
