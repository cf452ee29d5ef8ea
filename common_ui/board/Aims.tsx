import type { JSX } from "preact";
import type { RoomProps } from "../hub/connection";
import { modeOf } from "../modes";
import { Cursor } from "./Board";

/** The cells that guessers are considering. */
export function Aims({ connection, view }: RoomProps): JSX.Element {
  const aims = Object.entries(connection.aims);
  return (
    <g>
      {aims.map(([player, cell]) => (
        <Cursor key={player} cell={cell} />
      ))}
      {modeOf(view).cursorLabels(view, aims)}
    </g>
  );
}
