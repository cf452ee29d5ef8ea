/** A made-up round on the real board, which illustrates How to play. */

import type { JSX } from "preact";
import type { Board } from "../protocol";
import type { View } from "../view/view";
import { Cells, Cursor, Frame } from "./Board";
import { centreOf, moveTo, stepsBetween, UNIT } from "./geometry";
import { PawnShape, Points } from "./Pawn";

export const STAGES = ["pick", "cue1", "cue2", "score"] as const;
export const EXAMPLE_TARGET = "E18";

/** Each pawn's look, its cell, and the stage at which it lands. */
const PAWNS = [
  [0, "F21", 1],
  [1, "C16", 1],
  [3, "F15", 1],
  [3, "F17", 2],
  [1, EXAMPLE_TARGET, 2],
  [0, "D20", 2],
] as const;

/** In Together the table has only one pawn for each cue. */
const TABLES_PAWNS = [
  [0, "C16", 1],
  [1, "F17", 2],
] as const;

interface Props {
  view: View;
  board: Board;
  stage: (typeof STAGES)[number];
  /** How many rows of the board are shown. */
  rows: number;
}

const COLUMNS_SHOWN = 9;

export function ExampleRound({ view, board, stage, rows }: Props): JSX.Element {
  const { x, y } = centreOf(EXAMPLE_TARGET);
  const [width, height] = [COLUMNS_SHOWN * UNIT, rows * UNIT];
  const pawns = [...(view.mode === "together" ? TABLES_PAWNS : PAWNS)];
  const pointsAt = (cell: string): number =>
    view.rules.points[stepsBetween(cell, EXAMPLE_TARGET)] ?? 0;
  return (
    <svg
      class="example-round"
      viewBox={`${x - width / 2} ${y - height / 2} ${width} ${height}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Cells board={board} />
      {stage === "pick" && <Cursor cell={EXAMPLE_TARGET} />}
      {stage === "score" && <Frame target={EXAMPLE_TARGET} rules={view.rules} closing />}
      {pawns
        .filter(([, , lands]) => lands <= STAGES.indexOf(stage))
        .map(([pawn, cell], order) => (
          <g key={order} transform={moveTo(cell)}>
            <g class="dropping" style={{ "--order": order % 3 }}>
              <PawnShape
                player={{ pawn, face: pawn, initial: "ABCC".charAt(pawn), status: "seated" }}
              />
            </g>
            {stage === "score" && <Points points={pointsAt(cell)} delay={1400} />}
          </g>
        ))}
    </svg>
  );
}
