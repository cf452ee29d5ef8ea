/** Where a picture of many pawns looks, and where it stands them. All is in the board's units. */

import { COLUMNS, centreOf, clamp, ROWS, UNIT } from "../../board/geometry";
import type { Size } from "../../browser/useSize";

export interface Point {
  x: number;
  y: number;
}

export type Sight = Point & Size;

/** A square of cells: its middle one, and how far it reaches from that. */
export interface Area {
  cell: string;
  reach: number;
}

const [WIDTH, HEIGHT] = [COLUMNS * UNIT, ROWS * UNIT];
const FEWEST_CELLS = 7;
const PUSHES = 60;

/** The smallest part of the board, in the picture's shape, that has all these. With none, all of it. */
export function sightOf(areas: Area[], picture: Size): Sight {
  const span = (axis: keyof Point, whole: number): [number, number] => {
    if (!areas.length) return [0, whole];
    const ends = (side: number): number[] =>
      areas.map(({ cell, reach }) => centreOf(cell)[axis] + side * (reach + 1) * UNIT);
    return [Math.max(0, Math.min(...ends(-1))), Math.min(whole, Math.max(...ends(1)))];
  };
  const [[left, right], [top, bottom]] = [span("x", WIDTH), span("y", HEIGHT)];
  const unitsAPixel = Math.max(
    (right - left) / picture.width,
    (bottom - top) / picture.height,
    (FEWEST_CELLS * UNIT) / Math.min(picture.width, picture.height),
  );
  const [width, height] = [picture.width * unitsAPixel, picture.height * unitsAPixel];
  const start = (middle: number, length: number, whole: number): number =>
    length > whole ? (whole - length) / 2 : clamp(middle - length / 2, 0, whole - length);
  const x = start((left + right) / 2, width, WIDTH);
  return { x, y: start((top + bottom) / 2, height, HEIGHT), width, height };
}

/** A place for a pawn on each of these cells. Those that would be nearer than `gap` move apart. */
export function standApart(cells: string[], gap: number, sight: Sight): Point[] {
  const margin = gap / 2;
  // Each starts a hair off its cell's middle, so that those on one cell know which way to go.
  const points = cells.map((cell, index) => {
    const { x, y } = centreOf(cell);
    return { x: x + Math.cos(2.4 * index), y: y + Math.sin(2.4 * index) };
  });
  for (let push = 0; push < PUSHES; push++) {
    for (const point of points) {
      for (const other of points) {
        const [across, down] = [point.x - other.x, point.y - other.y];
        const distance = Math.hypot(across, down);
        if (!distance || distance >= gap) continue;
        const step = Math.min(1, (gap - distance) / distance / 4);
        Object.assign(point, { x: point.x + across * step, y: point.y + down * step });
        Object.assign(other, { x: other.x - across * step, y: other.y - down * step });
      }
    }
    for (const point of points) {
      point.x = clamp(point.x, sight.x + margin, sight.x + sight.width - margin);
      point.y = clamp(point.y, sight.y + margin, sight.y + sight.height - margin);
    }
  }
  return points;
}
