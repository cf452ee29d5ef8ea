import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { COLUMNS, placeOfCell, ROWS } from "../../common_ui/board/geometry";
import type { Board } from "../../common_ui/protocol";

/** The board as wallpaper: tilted, with rounded cells. Nobody guesses on this one. */
export function Wallpaper({ board }: { board: Board }): JSX.Element {
  return useMemo(
    () => (
      <div class="wallpaper" aria-hidden="true">
        <svg
          viewBox={`2 1 ${COLUMNS - 4} ${ROWS - 3}`}
          preserveAspectRatio="xMidYMin slice"
          aria-hidden="true"
        >
          <g transform={`rotate(-5 ${COLUMNS / 2} 0) translate(0 -2.6)`}>
            {Object.entries(board.cells).map(([cell, colour]) => {
              const { row, column } = placeOfCell(cell);
              return (
                <rect
                  key={cell}
                  x={column}
                  y={row}
                  width="0.9"
                  height="0.9"
                  rx="0.2"
                  fill={colour}
                />
              );
            })}
          </g>
        </svg>
      </div>
    ),
    [board],
  );
}
