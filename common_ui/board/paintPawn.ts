/** Paints a pawn on a canvas, as Pawn.tsx draws it in SVG. */

import type { PlayerView } from "../protocol";
import { BODIES, FACES } from "./characters";

export type Pen = CanvasRenderingContext2D;

export function paintPawn(pen: Pen, player: PlayerView, x: number, y: number, scale: number): void {
  const { outline, colour, ink } = BODIES[player.pawn] ?? BODIES[0];
  const [filled, lines] = FACES[player.face] ?? FACES[0];
  const fill = (path: string, style: string): void => {
    pen.fillStyle = style;
    pen.fill(new Path2D(path));
  };
  const stroke = (path: string, strokeStyle: string, lineWidth: number): void => {
    Object.assign(pen, { strokeStyle, lineWidth, lineJoin: "round", lineCap: "round" });
    pen.stroke(new Path2D(path));
  };
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  stroke(outline, "#000", 3.6);
  fill(outline, colour);
  stroke(outline, "#fff", 1.9);
  Object.assign(pen, { font: "1000 15px Nunito, sans-serif", fillStyle: ink, textAlign: "center" });
  pen.fillText(player.initial, 0, 10.8, 20);
  pen.translate(0, -5.2);
  fill(filled, ink);
  stroke(lines, ink, 1.4);
  pen.restore();
}
