/** A made-up round on the real board, which illustrates How to play. */

import type { JSX } from "preact";
import { modeOf } from "../modes";
import type { Board } from "../protocol";
import type { View } from "../view/view";
import { Cells, Cursor, Frame } from "./Board";
import { centreOf, moveTo, stepsBetween, UNIT } from "./geometry";
import { PawnShape, Points } from "./Pawn";
import "./ExampleRound.css";

export const STAGES = ["pick", "cue1", "cue2", "score"] as const;
export const EXAMPLE_TARGET = "E18";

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
      {modeOf(view)
        .examplePawns.filter(([, , cue]) => cue <= STAGES.indexOf(stage))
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
