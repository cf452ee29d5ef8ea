/** Pawns differ in shape and initial as well as colour, and leave most of their cell showing. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PawnView, PlayerView } from "../protocol";
import { findPlayer, isOnlooker, type RoomView } from "../view/view";
import { BODIES, type Body, FACES, Face, ONLOOKER } from "./characters";
import { centreOf, moveTo } from "./geometry";
import { landingTimes } from "./landing";
import "./Pawn.css";

type Look = Pick<PlayerView, "pawn" | "face" | "initial" | "status">;

const bodyOf = (player: Look): Body =>
  isOnlooker(player) ? ONLOOKER : (BODIES[player.pawn] ?? BODIES[0]);

export const colourOf = (player: PlayerView): string => bodyOf(player).colour;

/** On the board a pawn is drawn at this scale, and plain. */
const BOARD_SCALE = 0.92;
const BASELINE = 11.6;
const PLAIN_BASELINE = 9.6;
const PLAIN_WIDTH = 21;
/** These initials are wider than a body at the plain size: M, W, and most that are not Latin. */
const WIDE = /[MWÆŒ\u0250-\uffff]/;

const narrowed = (initial: string, plain?: boolean): JSX.SVGAttributes<SVGTextElement> =>
  plain && WIDE.test(initial) ? { textLength: PLAIN_WIDTH, lengthAdjust: "spacingAndGlyphs" } : {};

interface LookProps {
  player: Look;
  /** For a small pawn: it has no face, so that its initial can be large enough to read. */
  plain?: boolean;
  /** For a pawn that is too small even for that: it has no initial. */
  blank?: boolean;
}

export function PawnShape({ player, plain, blank }: LookProps): JSX.Element {
  const { outline, colour, ink } = bodyOf(player);
  return (
    <g class={plain ? "pawn plain" : "pawn"}>
      <path d={outline} class="halo" />
      <path d={outline} class="shape" fill={colour} />
      {!plain && <Face face={player.face} ink={ink} />}
      {!blank && (
        <text fill={ink} y={plain ? PLAIN_BASELINE : BASELINE} {...narrowed(player.initial, plain)}>
          {player.initial}
        </text>
      )}
    </g>
  );
}

export function PawnIcon(props: LookProps): JSX.Element {
  return (
    <svg class="pawn-icon" viewBox="-20 -20 40 40" aria-hidden="true">
      <PawnShape {...props} />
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
  const landingOf = landingTimes(view);
  // The points are drawn after the pawns, so that no pawn covers them. The best appear last.
  const worstFirst = scored ? [...pawns].sort((a, b) => (a.points ?? 0) - (b.points ?? 0)) : [];
  return (
    <g>
      {pawns.map((pawn) => (
        <g key={`${pawn.player} ${pawn.cell}`} transform={moveTo(pawn.cell)} data-pawn={pawn.cell}>
          <Dropping at={scored ? 0 : landingOf(pawn)}>
            <PawnShape player={findPlayer(view, pawn.player)} plain />
          </Dropping>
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

function Dropping({ at, children }: { at: number; children: JSX.Element }): JSX.Element {
  // The delay is fixed when the pawn is first drawn. Changing it would make the animation jump.
  const [delay] = useState(Math.max(0, at - Date.now()));
  return (
    <g class="dropping" style={{ animationDelay: `${delay}ms` }}>
      <g transform={`scale(${BOARD_SCALE})`}>{children}</g>
    </g>
  );
}

export type Pen = CanvasRenderingContext2D;

/** Paints on a canvas what `Pawns` draws in SVG. */
export function paintPawns(pen: Pen, view: RoomView): void {
  const landingOf = landingTimes(view);
  for (const pawn of view.pawns.filter((each) => landingOf(each) <= Date.now())) {
    const { x, y } = centreOf(pawn.cell);
    paintPawn(pen, findPlayer(view, pawn.player), x, y, BOARD_SCALE, true);
  }
}

/** Paints on a canvas what `PawnShape` draws in SVG. */
export function paintPawn(
  pen: Pen,
  player: Look,
  x: number,
  y: number,
  scale: number,
  plain = false,
): void {
  const { outline, colour, ink } = BODIES[player.pawn] ?? BODIES[0];
  const [filled, lines] = plain ? ["", ""] : (FACES[player.face] ?? FACES[0]);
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
  const font = `${plain ? "900 27px" : "1000 17px"} Nunito, sans-serif`;
  Object.assign(pen, { font, fillStyle: ink, textAlign: "center" });
  pen.fillText(player.initial, 0, plain ? PLAIN_BASELINE : BASELINE, PLAIN_WIDTH);
  pen.translate(0, -5.6);
  fill(filled, ink);
  stroke(lines, ink, 1.4);
  pen.restore();
}
