/** The effects' names, and the rule for one that cannot start on time. */

import contents from "./contents.json";

export type Effect = keyof typeof contents.effects;
/** The effects that come in numbered variations, such as `pawn0`, `pawn1` and `pawn2`. */
export type Family = "arrival" | "pawn" | "score" | "tick";

/** An effect, and its time on the hub's clock. */
export interface TimedEffect {
  effect: Effect;
  at: number;
}

/** An effect that is later than this would no longer seem to belong to its picture. */
const TOO_LATE_MS = 400;

export const variations = (family: Family): number =>
  Object.keys(contents.effects).filter((name) => name.startsWith(family)).length;

/** Past the last variation, the numbers go round again. */
export const variation = (family: Family, number: number): Effect =>
  `${family}${number % variations(family)}` as Effect;

/**
 * How many seconds into the effect to start it, or null if it should not start now.
 * The drumroll can be joined part way, so that it still ends on the landing.
 */
export function startingPoint({ effect, at }: TimedEffect, now: number): number | null {
  const late = now - at;
  if (late < 0) return null;
  if (effect !== "drumroll") return late <= TOO_LATE_MS ? 0 : null;
  return late / 1000 < contents.effects.drumroll.played ? late / 1000 : null;
}
