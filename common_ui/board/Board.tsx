/**
 * The board, drawn in SVG so that it fits any box. A cell is a flat fill of its own sRGB value:
 * nothing here or in the styles may dim, tint or shade one.
 */

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board, RulesView } from "../protocol";
import { t } from "../strings/i18n";
import {
  COLUMNS,
  centreOf,
  GAP,
  LETTERS,
  moveTo,
  placeOfCell,
  ROWS,
  squareWidth,
  UNIT,
} from "./geometry";
import "./Board.css";

/** The space round the board for the row letters and column numbers. */
const MARGIN = 30;

export function Cells({ board }: { board: Board }): JSX.Element {
  // Preact skips elements that it has seen before, so a new pawn does not redraw 480 cells.
  return useMemo(
    () => (
      <g>
        {Object.entries(board.cells).map(([cell, colour]) => {
          const { row, column } = placeOfCell(cell);
          const [x, y, side] = [column * UNIT + GAP / 2, row * UNIT + GAP / 2, UNIT - GAP];
          return (
            <rect
              key={cell}
              data-cell={cell}
              x={x}
              y={y}
              width={side}
              height={side}
              fill={colour}
            />
          );
        })}
      </g>
    ),
    [board],
  );
}

interface AxesProps {
  lit?: string | null;
  /** Labels only two sides and every fifth column, so that they are readable on a phone. */
  sparse?: boolean;
}

function Axes({ lit, sparse }: AxesProps): JSX.Element {
  const place = lit ? placeOfCell(lit) : null;
  const label = (text: string, x: number, y: number, on: boolean): JSX.Element => (
    <text key={`${x} ${y}`} x={x} y={y} dy="0.35em" class={on ? "lit" : undefined}>
      {text}
    </text>
  );
  const edge = MARGIN / 2;
  const labels: JSX.Element[] = [];
  for (let row = 0; row < ROWS; row++) {
    const [letter, y, on] = [LETTERS.charAt(row), (row + 0.5) * UNIT, row === place?.row];
    labels.push(label(letter, -edge, y, on));
    if (!sparse) labels.push(label(letter, COLUMNS * UNIT + edge, y, on));
  }
  for (let column = 0; column < COLUMNS; column++) {
    const [number, x, on] = [`${column + 1}`, (column + 0.5) * UNIT, column === place?.column];
    if (!sparse || column === 0 || column % 5 === 4) labels.push(label(number, x, -edge, on));
    if (!sparse) labels.push(label(number, x, ROWS * UNIT + edge, on));
  }
  return <g class={sparse ? "axes sparse" : "axes"}>{labels}</g>;
}

interface WholeProps extends AxesProps {
  board: Board;
  children?: ComponentChildren;
}

function boardBox(sparse?: boolean): string {
  const margins = sparse ? MARGIN + 4 : 2 * MARGIN;
  return [-MARGIN, -MARGIN, COLUMNS * UNIT + margins, ROWS * UNIT + margins].join(" ");
}

export function WholeBoard({ board, lit, sparse, children }: WholeProps): JSX.Element {
  const axes = useMemo(() => <Axes lit={lit} sparse={sparse} />, [lit, sparse]);
  return (
    <svg class="board" viewBox={boardBox(sparse)} role="img" aria-label={t("board.label")}>
      {/* Chromium would read out each letter in the picture: the axes, the initials, the points. */}
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in a drawing takes the focus */}
      <g aria-hidden="true">
        {axes}
        <Cells board={board} />
        {children}
      </g>
    </svg>
  );
}

interface OutlineProps {
  cells: number;
  class: string;
  /** The cell at its centre, if the outline should stop at the board's edge. */
  cropAt?: string;
}

/** A square outline, light on dark so that it shows on any cell. */
export function Outline({ cells, class: name, cropAt }: OutlineProps): JSX.Element {
  const half = (cells * UNIT) / 2;
  const at = cropAt ? centreOf(cropAt) : { x: half, y: half };
  const [x, y] = [-Math.min(half, at.x), -Math.min(half, at.y)];
  const width = Math.min(half, COLUMNS * UNIT - at.x) - x;
  const height = Math.min(half, ROWS * UNIT - at.y) - y;
  const square = { x, y, width, height, rx: 3 };
  return (
    <g class={`outline ${name}`}>
      <rect {...square} class="under" />
      <rect {...square} class="over" />
    </g>
  );
}

export function Cursor({ cell }: { cell: string }): JSX.Element {
  return (
    <g transform={moveTo(cell)} data-cursor={cell}>
      <Outline cells={1} class="cursor" />
    </g>
  );
}

interface FrameProps {
  target: string;
  rules: RulesView;
  /** Whether it closes in on the target, as at a reveal. */
  closing?: boolean;
}

/** The scoring frame, with the target marked, and a dotted line round all the cells that score. */
export function Frame({ target, rules, closing }: FrameProps): JSX.Element {
  return (
    <g transform={moveTo(target)} data-target={target} class={closing ? "closing" : undefined}>
      <Outline cells={squareWidth(rules.points.length - 1)} class="ring" cropAt={target} />
      <Outline cells={squareWidth(rules.frame_radius)} class="frame" />
      <Outline cells={1} class="bull" />
    </g>
  );
}

export function Swatch({ board, cell }: { board: Board; cell: string }): JSX.Element {
  return <span class="swatch" data-swatch={cell} style={{ backgroundColor: board.cells[cell] }} />;
}
