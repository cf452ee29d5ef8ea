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

/** At least `span` cells each way round the centre, as large as they fit. */
export function CloseUp(props: Props & { centre: string; span: number }): JSX.Element {
  const { board, centre, span, children } = props;
  const { x, y } = centreOf(centre);
  const side = span * UNIT;
  return (
    <svg
      class="close-up"
      viewBox={`${x - side / 2} ${y - side / 2} ${side} ${side}`}
      role="img"
      aria-label={t("board.around", { cell: centre })}
    >
      <Cells board={board} />
      <Regions board={board} />
      {children}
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
