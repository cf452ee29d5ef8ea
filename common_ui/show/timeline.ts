/**
 * When each beat of a reveal or an ending falls, on the hub's clock.
 *
 * The pictures, the sounds, the announcer and the phones all follow these times. They come from the
 * view alone, so a screen that joins or reloads half way lands on the same beat as the others.
 * While the game is paused, every beat that it had not reached is at Infinity.
 */

import { clamp } from "../board/geometry";
import { modeOf } from "../modes";
import type { PawnView } from "../protocol";
import { onTarget } from "../view/pawns";
import { hasResult, type RoomView } from "../view/view";

const DRUMROLL_MS = 2200;
/** The colour has the screen to itself for this long before the first pawn scores. */
const COLOUR_MS = 700;
const PAWN_MS = 450;
const ALL_PAWNS_MS = 1800;
const BEFORE_BEST_MS = 500;
const AFTER_BEST_MS = 1800;
const BULLSEYE_MS = 2000;
const MISS_MS = 3200;
const COUNTING_MS = 1000;
const COUNTING_STEPS = 6;
const REORDERING_MS = 800;

export interface RevealTimes {
  /** The drumroll starts, and the view begins to close in. */
  start: number;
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
  /** The moments at which they tick up. The last is `ranks`. */
  counting: number[];
  /** The rows change places. From here on, a phone may show its owner's result. */
  ranks: number;
  done: number;
}

export function revealTimes(view: RoomView): RevealTimes {
  const scoring = view.pawns.filter((pawn) => pawn.points);
  const top = Math.max(0, ...scoring.map((pawn) => pawn.points ?? 0));
  const others = scoring.filter((pawn) => pawn.points !== top);
  others.sort((a, b) => (a.points ?? 0) - (b.points ?? 0) || a.cell.localeCompare(b.cell));
  // Pawns that share a cell score together.
  const cells = [...new Set(others.map(({ cell }) => cell))];
  const gap = Math.min(PAWN_MS, ALL_PAWNS_MS / Math.max(1, cells.length));

  const first = DRUMROLL_MS + COLOUR_MS;
  const best = first + cells.length * gap + BEFORE_BEST_MS;
  const miss = best + (onTarget(view).length ? BULLSEYE_MS : AFTER_BEST_MS);
  const scores = miss + (view.wild_miss ? MISS_MS : 0);
  const done = scores + COUNTING_MS + REORDERING_MS;
  const time = clockFor(view, done);
  return {
    start: time(0),
    landed: time(DRUMROLL_MS),
    pawns: [
      ...others.map((pawn) => ({ pawn, at: time(first + cells.indexOf(pawn.cell) * gap) })),
      ...scoring.filter((pawn) => pawn.points === top).map((pawn) => ({ pawn, at: time(best) })),
    ],
    best: time(best),
    miss: view.wild_miss ? time(miss) : null,
    scores: time(scores),
    counting: Array.from({ length: COUNTING_STEPS }, (_, step) =>
      time(scores + (COUNTING_MS * (step + 1)) / COUNTING_STEPS),
    ),
    ranks: time(scores + COUNTING_MS),
    done: time(done),
  };
}

/** How far the drumroll has got, from 0 to 1. */
export function drumrollShare(view: RoomView, now: number): number {
  return clamp(((view.paused_at ?? now) - revealTimes(view).start) / DRUMROLL_MS, 0, 1);
}

const OPENING_MS = 1800;
const ENTRANCE_MS = 3200;
const ALL_ENTRANCES_MS = 20_000;
const RUNNER_UP_MS = 900;
const CHEERING_MS = 2500;

export interface EndingTimes {
  start: number;
  /** Each player who is presented with their award, in the order of their entrances. */
  entrances: { player: string; at: number }[];
  drumroll: number;
  /** The winner comes on, or the table's rating is shown. The headline names it. */
  climax: number;
  done: number;
}

export function endingTimes(view: RoomView): EndingTimes {
  const ranked = view.standings.slice(0, modeOf(view).mostLeaders).map(({ player }) => player);
  // The runner-up would give the winner away, so both wait for the drumroll.
  const early = view.winner ? ranked.slice(2).reverse() : view.rating ? ranked : [];
  const gap = Math.min(ENTRANCE_MS, ALL_ENTRANCES_MS / Math.max(1, early.length));
  const drumroll = OPENING_MS + early.length * gap;
  const climax = drumroll + DRUMROLL_MS;
  const done = climax + CHEERING_MS;
  const time = clockFor(view, done, !hasResult(view));
  const finalists = view.winner ? ranked.slice(0, 2) : [];
  return {
    start: time(0),
    entrances: [
      ...early.map((player, order) => ({ player, at: time(OPENING_MS + order * gap) })),
      ...finalists
        .map((player, place) => ({ player, at: time(climax - place * RUNNER_UP_MS) }))
        .reverse(),
    ],
    drumroll: time(drumroll),
    climax: time(climax),
    done: time(done),
  };
}

/** A show that was cut short, or has nothing to show, is put so far back that all of it is over. */
function clockFor(view: RoomView, length: number, empty = false): (offset: number) => number {
  const start = view.show_skipped || empty ? view.since - 10 * length : view.since;
  return (offset) => {
    const at = Math.round(start + offset);
    return at > (view.paused_at ?? at) ? Number.POSITIVE_INFINITY : at;
  };
}
