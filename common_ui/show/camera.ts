/** What the reveal's camera sees on its way from the whole board to the target. */

import { COLUMNS, centreOf, placeOfCell, ROWS, UNIT } from "../board/geometry";
import type { Size } from "../browser/useSize";
import type { PawnView } from "../protocol";

/** The shot shows the cells up to this far from the target. */
export const REACH = 3;

export interface Framing {
  /** Where the target ends up, as shares of the picture's width and height. */
  across: number;
  down: number;
  /** How many cells then fit across the picture's shorter side. */
  cells: number;
}

export const CENTRED: Framing = { across: 0.5, down: 0.5, cells: 7.8 };

/** The whole board fills this share of the picture at first. */
const WIDE_SHOT = 0.9;

/** A cell's width in the close-up, in pixels. */
export const cellSize = ({ width, height }: Size, { cells }: Framing): number =>
  Math.min(width, height) / cells;

/** How far the cells that do not score are dimmed, once the camera has arrived. */
export const DIMMED = 0.7;

/** The part of the board that is in the picture, in the board's units. */
interface Sight extends Size {
  x: number;
  y: number;
}

/** What is seen at this point of the drumroll, from 0 to 1. */
export function sightAt(progress: number, target: string, size: Size, framing: Framing): Sight {
  const eased = progress * progress * (3 - 2 * progress);
  const between = (from: number, to: number): number => from + (to - from) * eased;
  const wide = (WIDE_SHOT * Math.min(size.width / COLUMNS, size.height / ROWS)) / UNIT;
  const close = cellSize(size, framing) / UNIT;
  // Zooming by a steady factor looks even, where adding a steady amount would seem to slow down.
  const scale = wide * (close / wide) ** eased;

  // The target glides across the picture, and the board grows round it.
  const { x, y } = centreOf(target);
  const left = between(
    size.width / 2 + (x - (COLUMNS * UNIT) / 2) * wide,
    size.width * framing.across,
  );
  const top = between(size.height / 2 + (y - (ROWS * UNIT) / 2) * wide, size.height * framing.down);
  const [width, height] = [size.width / scale, size.height / scale];
  return { x: x - left / scale, y: y - top / scale, width, height };
}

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

/** Where each pawn stands in the close-up. One that is out of shot gets an arrow at the edge. */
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
