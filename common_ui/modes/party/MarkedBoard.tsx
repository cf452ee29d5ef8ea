/** A part of the board with pawns that keep one size on the screen, however much of it is shown. */

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Cells } from "../../board/Board";
import { centreOf } from "../../board/geometry";
import { PawnShape } from "../../board/Pawn";
import { type Size, useSize } from "../../browser/useSize";
import type { Board, PawnView } from "../../protocol";
import { t } from "../../strings/i18n";
import { findPlayer, type RoomView } from "../../view/view";
import { type Area, type Point, sightOf, standApart } from "./marks";
import "./MarkedBoard.css";

/** The height of a pawn's initial, in the pawn's own units. It is drawn 1 em high. */
const INITIAL = 17;

interface Props {
  view: RoomView;
  board: Board;
  /** What must be in the picture. With nothing, the whole board is. */
  around: Area[];
  /** Those of the view's pawns that are down, and those of them that show their points. */
  shown: PawnView[];
  scored: PawnView[];
  /** The least distance between two pawns, in those units. A pawn is 32 wide. */
  gap: number;
  /** What lies between the cells and the pawns. */
  children: (placeOf: (player: string) => Point) => ComponentChildren;
}

export function MarkedBoard(props: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const em = box.current ? Number.parseFloat(getComputedStyle(box.current).fontSize) : 0;
  return (
    <div ref={box} class="marked-board">
      {size && size.width > 0 && size.height > 0 && <Picture {...props} size={size} em={em} />}
    </div>
  );
}

function Picture(props: Props & { size: Size; em: number }): JSX.Element {
  const { view, board, around, shown, scored, children, size, em } = props;
  const sight = sightOf(around, size);
  const scale = (em * sight.width) / size.width / INITIAL;
  const cells = view.pawns.map(({ cell }) => cell);
  const places = standApart(cells, props.gap * scale, sight);
  const placeOf = (id: string): Point =>
    places[view.pawns.findIndex(({ player }) => player === id)] ?? sight;
  const at = ({ player }: PawnView): string =>
    `translate(${placeOf(player).x} ${placeOf(player).y}) scale(${scale})`;
  return (
    <svg
      viewBox={`${sight.x} ${sight.y} ${sight.width} ${sight.height}`}
      style={{ "--pawn-unit": scale }}
      role="img"
      aria-label={t("board.label")}
    >
      <Cells board={board} />
      {children(placeOf)}
      {shown.map(({ player, cell }) => (
        <path key={player} class="tether" d={lineBetween(centreOf(cell), placeOf(player))} />
      ))}
      {shown.map((pawn) => (
        <g key={pawn.player} transform={at(pawn)} data-pawn={pawn.cell}>
          <g class="dropping">
            <PawnShape player={findPlayer(view, pawn.player)} />
          </g>
        </g>
      ))}
      {scored.map((pawn) => (
        <g key={pawn.player} transform={`${at(pawn)} translate(15 -20)`}>
          <Gain points={pawn.points ?? 0} />
        </g>
      ))}
    </svg>
  );
}

export const lineBetween = (from: Point, to: Point): string =>
  `M${from.x} ${from.y}L${to.x} ${to.y}`;

function Gain({ points }: { points: number }): JSX.Element {
  const text = points ? `+${points}` : "0";
  const width = 10 + 10 * text.length;
  return (
    <g class={`points points-${points}`} data-points={points}>
      <rect x={-width / 2} y="-10" width={width} height="20" rx="10" />
      <text dy="0.35em">{text}</text>
    </g>
  );
}
