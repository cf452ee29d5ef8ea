import type { JSX } from "preact";
import type { Board } from "../protocol";

const SPARKS = 28;
const VIVID = ["F5", "D12", "E18", "G24", "K22", "M15", "L8"];

/** Chips of the board's colours that fly out from a point, for a bullseye. */
export function Burst({ board }: { board: Board }): JSX.Element {
  return (
    <div class="burst" aria-hidden="true">
      {Array.from({ length: SPARKS }, (_, spark) => (
        <span
          key={spark}
          style={{
            transform: `rotate(${(360 * spark) / SPARKS}deg)`,
            fontSize: `${0.6 + (spark % 3) * 0.25}em`,
          }}
        >
          <i style={{ backgroundColor: board.cells[VIVID[spark % VIVID.length] ?? ""] }} />
        </span>
      ))}
    </div>
  );
}
