/** The board on a phone: all of it, and a part of it close up. */

import type { ComponentChildren, JSX } from "preact";
import { Cells, WholeBoard } from "../../common_ui/board/Board";
import { describe } from "../../common_ui/board/colours";
import { centreOf, UNIT } from "../../common_ui/board/geometry";
import type { Board } from "../../common_ui/protocol";
import { t } from "../../common_ui/words";
import { preferences } from "../preferences";
import { Regions } from "./Regions";

interface Props {
  board: Board;
  children?: ComponentChildren;
}

export function Overview({ board, children }: Props): JSX.Element {
  return (
    <WholeBoard board={board} sparse>
      <Regions board={board} named />
      {children}
    </WholeBoard>
  );
}

/** A cell is this many pixels in the magnifier, gap included, whatever the phone's size. */
export const MAGNIFIED = 50;

interface CloseUpProps extends Props {
  centre: string;
  /** Shrink to show at least this many cells each way, instead of keeping them finger-sized. */
  span?: number;
}

export function CloseUp({ board, centre, span, children }: CloseUpProps): JSX.Element {
  const { x, y } = centreOf(centre);
  const side = (span ?? 0) * UNIT;
  return (
    <svg
      class="close-up"
      viewBox={span ? `0 0 ${side} ${side}` : undefined}
      role="img"
      aria-label={t("board.around", { cell: centre })}
    >
      <svg x="50%" y="50%" overflow="visible" aria-hidden="true">
        <g transform={`scale(${span ? 1 : MAGNIFIED / UNIT}) translate(${-x} ${-y})`}>
          <Cells board={board} />
          <Regions board={board} />
          {children}
        </g>
      </svg>
    </svg>
  );
}

/** Screen readers always get the description; eyes get it when colour help is on. */
export function Description({ board, cell }: { board: Board; cell: string }): JSX.Element {
  return <span class={preferences.colourHelp ? "looks" : "unseen"}> {describe(board, cell)}</span>;
}

/** The whole board and the cells round one of them, with the same marks on both. */
export function Surroundings(props: Props & { centre: string }): JSX.Element {
  return (
    <div class="panes">
      <div class="magnifier">
        <CloseUp {...props} span={5.6} />
      </div>
      <div class="overview">
        <Overview {...props} />
      </div>
    </div>
  );
}
