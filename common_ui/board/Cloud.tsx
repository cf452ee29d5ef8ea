/** Many pawns as dots. Each has its own spot within a cell, so that none hides another. */

import type { JSX } from "preact";
import type { PawnView } from "../protocol";
import { centreOf, UNIT } from "./geometry";
import type { Pen } from "./Pawn";
import "./Cloud.css";

/** Turning by this angle again and again spreads points evenly, like a sunflower's seeds. */
const GOLDEN_ANGLE = 2.4;
const DOT_RADIUS = 6;

function dotsOf(pawns: PawnView[]): { x: number; y: number }[] {
  return pawns.map(({ cell }, index) => {
    const sharing = pawns.filter((other) => other.cell === cell);
    const earlier = pawns.slice(0, index).filter((other) => other.cell === cell).length;
    const reach = 0.36 * UNIT * Math.sqrt((earlier + 0.5) / Math.max(2, sharing.length));
    const { x, y } = centreOf(cell);
    // The cell's position turns the pattern, or all lone dots would stand in rows.
    const angle = (earlier + x * 7 + y * 3) * GOLDEN_ANGLE;
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  });
}

export function Cloud({ pawns }: { pawns: PawnView[] }): JSX.Element {
  return (
    <g class="cloud">
      {dotsOf(pawns).map(({ x, y }, index) => (
        <circle key={index} cx={x} cy={y} r={DOT_RADIUS} />
      ))}
    </g>
  );
}

/** Returns a function that paints the same dots on a canvas. */
export function cloudPainter(pawns: PawnView[]): (pen: Pen) => void {
  const dots = dotsOf(pawns);
  return (pen) => {
    Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#000", lineWidth: 2 });
    for (const { x, y } of dots) {
      pen.beginPath();
      pen.arc(x, y, DOT_RADIUS, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
    }
  };
}
