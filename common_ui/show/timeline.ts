/**
 * When each beat of a reveal or an ending falls, on the hub's clock.
 *
 * The pictures, the sounds, the announcer and the phones all follow these times. They come from the
 * view alone, so a screen that joins or reloads half way lands on the same beat as the others.
 * While the game is paused, every beat that it had not reached is at Infinity.
 */

import { clamp } from "../board/geometry";
import { modeOf } from "../modes";
import { hasResult, type RoomView } from "../view/view";
import { COUNTING_MS, type EndingPlan, type RevealPlan } from "./pace";

export interface RevealTimes extends RevealPlan {
  /** The drumroll starts, and the view begins to close in. */
  start: number;
  /** The moments at which the scores tick up. The last is `ranks`. */
  counting: number[];
  /** The rows change places. From here on, a phone may show its owner's result. */
  ranks: number;
}

const COUNTING_STEPS = 6;

export function revealTimes(view: RoomView): RevealTimes {
  const { landed, pawns, best, miss, scores, done } = modeOf(view).revealPlan(view);
  const time = clockFor(view, done);
  return {
    start: time(0),
    landed: time(landed),
    pawns: pawns.map(({ pawn, at }) => ({ pawn, at: time(at) })),
    best: time(best),
    miss: miss === null ? null : time(miss),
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
  const { landed } = modeOf(view).revealPlan(view);
  return clamp(((view.paused_at ?? now) - revealTimes(view).start) / landed, 0, 1);
}

/** When each of the view's pawns comes down, if they do so one by one during the drumroll. */
export function dropTimes(view: RoomView): number[] {
  const { landed, done } = modeOf(view).revealPlan(view);
  const time = clockFor(view, done);
  return view.pawns.map((_, index) => time((landed * index) / view.pawns.length));
}

export interface EndingTimes extends EndingPlan {
  start: number;
}

export function endingTimes(view: RoomView): EndingTimes {
  const { entrances, drumroll, climax, done } = modeOf(view).endingPlan(view);
  const time = clockFor(view, done, !hasResult(view));
  return {
    start: time(0),
    entrances: entrances.map((entrance) => ({ ...entrance, at: time(entrance.at) })),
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
