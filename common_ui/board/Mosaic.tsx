import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board } from "../protocol";
import { placeOfCell } from "./geometry";
import "./Mosaic.css";

interface Props {
  board: Board;
  /** Set this if it fills most of the screen. On a tall screen it then stands upright. */
  whole?: boolean;
  /** Set this if it is wide and low. It then shows the vivid rows, and not the pale middle. */
  band?: boolean;
}

/** Which part of the board is shown, in cells, and by how many degrees it is turned. */
const CROPS = {
  wide: { viewBox: "3 2 22 12", tilt: -9 },
  upright: { viewBox: "8 -3 12 22", tilt: 81 },
  band: { viewBox: "2 2.2 24 3.6", tilt: -4 },
};

/** The board's colours as tilted tiles, for decoration. It fills its box, and is cropped to fit. */
export function Mosaic({ board, whole, band }: Props): JSX.Element {
  const upright = whole && window.innerHeight > window.innerWidth;
  const crop = CROPS[upright ? "upright" : band ? "band" : "wide"];
  return useMemo(
    () => (
      <svg
        class="mosaic"
        viewBox={crop.viewBox}
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <g transform={`rotate(${crop.tilt} 14 8)`}>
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
    [board, crop],
  );
}
