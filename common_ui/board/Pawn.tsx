/** Pawns differ in shape and initial as well as colour, and leave most of their cell showing. */

import type { JSX } from "preact";
import type { PawnView, PlayerView } from "../protocol";
import { findPlayer, isOnlooker, type RoomView } from "../view/view";
import { BODIES, type Body, FACES, Face, ONLOOKER } from "./characters";
import { moveTo } from "./geometry";
import "./Pawn.css";

type Look = Pick<PlayerView, "pawn" | "face" | "initial" | "status">;

const bodyOf = (player: Look): Body =>
  isOnlooker(player) ? ONLOOKER : (BODIES[player.pawn] ?? BODIES[0]);

export const colourOf = (player: PlayerView): string => bodyOf(player).colour;

export function PawnShape({ player }: { player: Look }): JSX.Element {
  const { outline, colour, ink } = bodyOf(player);
  return (
    <g class="pawn">
      <path d={outline} class="halo" />
      <path d={outline} class="shape" fill={colour} />
      <Face face={player.face} ink={ink} />
      <text fill={ink} y="10.8">
        {player.initial}
      </text>
    </g>
  );
}

export function PawnIcon({ player }: { player: Look }): JSX.Element {
  return (
    <svg class="pawn-icon" viewBox="-20 -20 40 40" aria-hidden="true">
      <PawnShape player={player} />
    </svg>
  );
}

interface PointsProps {
  points: number;
  delay: number;
}

export function Points({ points, delay }: PointsProps): JSX.Element {
  return (
    <g transform="translate(15 -15)">
      <g
        class={`points points-${points}`}
        data-points={points}
        style={{ animationDelay: `${delay}ms` }}
      >
        <circle r="10" />
        <text dy="0.35em">{points}</text>
      </g>
    </g>
  );
}

interface PawnsProps {
  view: RoomView;
  pawns?: PawnView[];
  scored?: boolean;
}

export function Pawns({ view, pawns = view.pawns, scored }: PawnsProps): JSX.Element {
  // The points are drawn after the pawns, so that no pawn covers them. The best appear last.
  const worstFirst = scored ? [...pawns].sort((a, b) => (a.points ?? 0) - (b.points ?? 0)) : [];
  return (
    <g>
      {pawns.map((pawn) => (
        <g key={`${pawn.player} ${pawn.cell}`} transform={moveTo(pawn.cell)} data-pawn={pawn.cell}>
          <g class="dropping">
            <g transform="scale(0.86)">
              <PawnShape player={findPlayer(view, pawn.player)} />
            </g>
          </g>
        </g>
      ))}
      {worstFirst.map((pawn, order) => (
        <g key={`${pawn.player} ${pawn.cell}`} transform={moveTo(pawn.cell)}>
          <Points points={pawn.points ?? 0} delay={(order * 1800) / pawns.length} />
        </g>
      ))}
    </g>
  );
}

export type Pen = CanvasRenderingContext2D;

/** Paints on a canvas what `PawnShape` draws in SVG. */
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
