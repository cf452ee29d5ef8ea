/** Locked pawns can go down several in one view. A screen lets them land one after another. */

import type { PawnView } from "../protocol";
import type { RoomView } from "../view/view";

const GAP_MS = 380;
/** The last pawns of a round land during the drumroll, so all must be down well before its end. */
const ALL_MS = 1500;

/** The time between two pawns, when this many come together. */
export const landingGap = (count: number): number => Math.min(GAP_MS, ALL_MS / count);

let round = "";
let landings = new Map<string, number>();

const keyOf = ({ player, cell }: PawnView): string => `${player} ${cell}`;

/**
 * Returns a function that says when each of this view's pawns lands, on this device's clock. Those
 * in the first view that a screen has of a round are down already.
 */
export function landingTimes(view: RoomView): (pawn: PawnView) => number {
  const [keys, before] = [view.pawns.map(keyOf), round];
  round = `${view.room} ${view.game} ${view.round}`;
  const known = round === before ? landings : new Map(keys.map((key) => [key, 0]));
  const fresh = keys.filter((key) => !known.has(key));
  const timeOf = (key: string): number =>
    known.get(key) ?? Date.now() + fresh.indexOf(key) * landingGap(fresh.length);
  landings = new Map(keys.map((key) => [key, timeOf(key)]));
  return (pawn) => landings.get(keyOf(pawn)) ?? 0;
}
