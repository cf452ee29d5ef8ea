/** What the reveal's camera sees on its way from the whole board to the target. */

import { COLUMNS, centreOf, ROWS, UNIT } from "../board/geometry";
import type { Size } from "../browser/useSize";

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
export interface Sight extends Size {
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
