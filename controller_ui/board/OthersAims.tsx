import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Aims } from "../../common_ui/board/Aims";
import { Outline } from "../../common_ui/board/Board";
import { moveTo } from "../../common_ui/board/geometry";
import type { RoomProps } from "../../common_ui/hub/connection";
import type { Finger } from "./finger";

/**
 * The cells that the other guessers are considering. Drawing them repaints the board, so they stand
 * still while the owner's finger moves, and catch up when it rests.
 */
export function OthersAims({
  connection,
  view,
  finger,
}: RoomProps & { finger?: Finger }): JSX.Element {
  const [, redraw] = useState(connection.aims);
  useLayoutEffect(
    () =>
      connection.subscribe(() => {
        if (!finger?.hovered) redraw(connection.aims);
      }),
    [connection, finger],
  );
  // Beside the owner's own cursor, a cursor that carries no pawn must look different.
  const dashed = finger && view.mode !== "together";
  return (
    <g class="others">
      {dashed ? (
        Object.entries(connection.aims).map(([player, aim]) => (
          <g key={player} transform={moveTo(aim)} data-aim={aim}>
            <Outline cells={1.4} class="considered" />
          </g>
        ))
      ) : (
        <Aims connection={connection} view={view} />
      )}
    </g>
  );
}
