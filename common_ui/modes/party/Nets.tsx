/** The final's reveal: the target lights up, and the nets are cast at it one by one. */

import type { JSX } from "preact";
import { Outline } from "../../board/Board";
import { COLUMNS, centreOf, moveTo, ROWS, squareWidth, UNIT } from "../../board/geometry";
import { colourOf } from "../../board/Pawn";
import type { RoomProps } from "../../hub/connection";
import type { Board, PawnView } from "../../protocol";
import { revealTimes } from "../../show/timeline";
import { useBeats } from "../../view/time";
import { findPlayer } from "../../view/view";
import { MarkedBoard } from "./MarkedBoard";
import "./Nets.css";

/** Each net is drawn up to this much smaller than the one before, so that equal ones both show. */
const INSET = 2;
/** Pawns may touch, so that each stays near the middle of its net. */
const GAP = 32;

/** Whether the target is shown yet, and the pawns whose nets have been cast, the latest last. */
export function useCasting({ connection, view }: RoomProps): { landed: boolean; cast: PawnView[] } {
  const { landed, pawns } = revealTimes(view);
  const now = useBeats(connection, [landed, ...pawns.map(({ at }) => at)]);
  return {
    landed: now >= landed,
    cast: pawns.filter(({ at }) => at <= now).map(({ pawn }) => pawn),
  };
}

export function Nets({ connection, view, board }: RoomProps & { board: Board }): JSX.Element {
  const { landed, cast } = useCasting({ connection, view });
  const target = view.target ?? "";
  const areas = view.pawns.map(({ cell, net }) => ({ cell, reach: net ?? 0 }));
  const around = landed ? [{ cell: target, reach: 1 }, ...areas] : [];
  return (
    <MarkedBoard view={view} board={board} around={around} shown={cast} scored={cast} gap={GAP}>
      {() =>
        landed && (
          <>
            <path class="shade" d={allBut(target)} />
            {cast.map((pawn, index) => (
              <g key={pawn.player} class={index < cast.length - 1 ? "earlier-net" : "latest-net"}>
                <Net
                  cell={pawn.cell}
                  reach={pawn.net ?? 0}
                  colour={colourOf(findPlayer(view, pawn.player))}
                  inset={INSET * (index % 4)}
                />
              </g>
            ))}
            <g transform={moveTo(target)} data-target={target}>
              <Outline cells={1} class="quarry" />
            </g>
          </>
        )
      }
    </MarkedBoard>
  );
}

function allBut(cell: string): string {
  const { x, y } = centreOf(cell);
  const hole = `M${x - UNIT / 2} ${y - UNIT / 2}h${UNIT}v${UNIT}h${-UNIT}Z`;
  return `M0 0H${COLUMNS * UNIT}V${ROWS * UNIT}H0Z${hole}`;
}

interface NetProps {
  cell: string;
  /** How many cells it reaches from its middle one. */
  reach: number;
  colour: string;
  inset?: number;
}

export function Net({ cell, reach, colour, inset = 0 }: NetProps): JSX.Element {
  const side = squareWidth(reach) * UNIT - 2 * inset;
  const square = { x: -side / 2, y: -side / 2, width: side, height: side, rx: 6 };
  return (
    <g transform={moveTo(cell)} data-net={reach}>
      <g class="net">
        <rect {...square} class="under" />
        <rect {...square} stroke={colour} />
      </g>
    </g>
  );
}
