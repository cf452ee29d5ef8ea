import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board } from "../protocol";
import { placeOfCell } from "./geometry";

interface Props {
  board: Board;
  /** Set this if it fills most of the screen. On a tall screen it then stands upright. */
  whole?: boolean;
  /** Set this if it is wide and low. It then shows the vivid rows, and not the pale middle. */
  band?: boolean;
}

/** The board's colours as tilted tiles, for decoration. It fills its box, and is cropped to fit. */
export function Mosaic({ board, whole, band }: Props): JSX.Element {
  const upright = whole && window.innerHeight > window.innerWidth;
  return useMemo(
    () => (
      <svg
        class="mosaic"
        viewBox={upright ? "8 -3 12 22" : band ? "2 2.2 24 3.6" : "3 2 22 12"}
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <g transform={`rotate(${upright ? 81 : band ? -4 : -9} 14 8)`}>
          {Object.entries(board.cells).map(([cell, colour]) => {
            const { row, column } = placeOfCell(cell);
            return (
              <rect
                key={cell}
                x={column}
                y={row}
                width="0.88"
                height="0.88"
                rx="0.2"
                fill={colour}
              />
            );
          })}
        </g>
      </svg>
    ),
    [board, upright, band],
  );
}
