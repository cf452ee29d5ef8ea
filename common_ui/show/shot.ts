/** Where each pawn stands in the close-up. One that is out of shot waits at the edge, and points. */

import { placeOfCell } from "../board/geometry";
import type { PawnView } from "../protocol";

/** The shot shows the cells up to this far from the target. */
const REACH = 3;

export interface Spot {
  pawn: PawnView;
  /** In cells from the target. */
  right: number;
  down: number;
  /** For a pawn that is out of shot, the direction in which it really lies, in degrees. */
  pointing: number | null;
}

const RANGE = Array.from({ length: 2 * REACH + 1 }, (_, n) => n - REACH);
const EDGE = ([] as [number, number][])
  .concat(...RANGE.map((right) => RANGE.map((down): [number, number] => [right, down])))
  .filter(([right, down]) => Math.max(Math.abs(right), Math.abs(down)) === REACH);

export function placesInShot(pawns: PawnView[], target: string): Spot[] {
  const middle = placeOfCell(target);
  const spots = pawns.map((pawn): Spot => {
    const { row, column } = placeOfCell(pawn.cell);
    return { pawn, right: column - middle.column, down: row - middle.row, pointing: null };
  });
  for (const spot of spots) {
    const away = Math.max(Math.abs(spot.right), Math.abs(spot.down));
    if (away <= REACH) continue;
    const [towardsRight, towardsDown] = [(spot.right * REACH) / away, (spot.down * REACH) / away];
    const detour = ([right, down]: [number, number]): number =>
      Math.hypot(right - towardsRight, down - towardsDown);
    const free = EDGE.filter(
      ([right, down]) => !spots.some((s) => s.right === right && s.down === down),
    );
    const [right, down] = free.sort((a, b) => detour(a) - detour(b))[0] ?? [
      towardsRight,
      towardsDown,
    ];
    const pointing = (Math.atan2(spot.down - down, spot.right - right) * 180) / Math.PI;
    Object.assign(spot, { right, down, pointing });
  }
  return spots;
}
