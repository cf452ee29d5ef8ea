/** Pawns differ in shape and initial as well as colour, and leave most of their cell showing. */

import type { JSX } from "preact";
import type { PawnView, PlayerView } from "../protocol";
import { findPlayer, isOnlooker, type View } from "../view";
import { moveTo } from "./geometry";

const DARK = "#111";
const LIGHT = "#fff";

/** The outline, the fill colour and the initial's colour of each pawn. */
const PAWNS = [
  ["M-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0Z", "#d81e2c", LIGHT],
  ["M-10.5-10.5h21v21h-21Z", "#1f62e0", LIGHT],
  ["M0-15L15 0L0 15L-15 0Z", "#ffd61f", DARK],
  ["M-13.5 0L-7-11.5H7L13.5 0L7 11.5H-7Z", "#13853a", LIGHT],
  ["M0-16L15.5 10.5H-15.5Z", "#ff9024", DARK],
  ["M-11-11H11V2Q11 10 0 15Q-11 10-11 2Z", "#8b3ddb", LIGHT],
  ["M0 16L15.5-10.5H-15.5Z", "#3fdcea", DARK],
  ["M0-9C5-17 16-11 14-2C13 5 5 10 0 15C-5 10-13 5-14-2C-16-11-5-17 0-9Z", "#ff96cb", DARK],
  ["M0-16L5.5-7.5L15-5L9 3L9.5 13L0 9.5L-9.5 13L-9 3L-15-5L-5.5-7.5Z", "#f4f4f4", DARK],
  ["M-6.5-13H6.5V-6.5H13V6.5H6.5V13H-6.5V6.5H-13V-6.5H-6.5Z", "#70431f", LIGHT],
] as const;

/** Guests without a seat share one grey pawn, so that none is mistaken for a player. */
const AUDIENCE = ["M-11 13V-2a11 11 0 0 1 22 0V13Z", "#555", LIGHT] as const;

type Look = Pick<PlayerView, "pawn" | "initial" | "status">;

const lookOf = (player: Look): readonly [string, string, string] =>
  isOnlooker(player) ? AUDIENCE : (PAWNS[player.pawn] ?? PAWNS[0]);

export const colourOf = (player: PlayerView): string => lookOf(player)[1];

export function PawnShape({ player }: { player: Look }): JSX.Element {
  const [outline, colour, ink] = lookOf(player);
  return (
    <g class="pawn">
      <path d={outline} class="halo" />
      <path d={outline} fill={colour} />
      <text fill={ink} dy="0.35em">
        {player.initial}
      </text>
    </g>
  );
}

export function PawnIcon({ player }: { player: PlayerView }): JSX.Element {
  return (
    <svg class="pawn-icon" viewBox="-19 -19 38 38" aria-hidden="true">
      <PawnShape player={player} />
    </svg>
  );
}

interface PointsProps {
  points: number;
  delay: number;
  owner?: string;
}

export function Points({ points, delay, owner }: PointsProps): JSX.Element {
  return (
    <g transform="translate(15 -15)">
      <g
        class={`points points-${points}`}
        data-points={points}
        data-owner={owner}
        style={{ animationDelay: `${delay}ms` }}
      >
        <circle r="10" />
        <text dy="0.35em">{points}</text>
      </g>
    </g>
  );
}

interface PawnsProps {
  view: View;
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
          <Points
            points={pawn.points ?? 0}
            owner={pawn.player}
            delay={(order * 1800) / pawns.length}
          />
        </g>
      ))}
    </g>
  );
}
