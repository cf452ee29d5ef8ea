/** The board on a phone: all of it or a part close up, and the pawns and cursors on it. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Aims } from "../../common_ui/board/Aims";
import { Cells, WholeBoard } from "../../common_ui/board/Board";
import { describe } from "../../common_ui/board/colours";
import { centreOf, UNIT } from "../../common_ui/board/geometry";
import type { RoomProps } from "../../common_ui/hub/connection";
import type { Board, PawnView } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { phoneModeOf } from "../modes";
import { preferences } from "../preferences";
import type { SeatView } from "../seats/seat";
import type { Finger } from "./finger";
import { Regions } from "./Regions";
import "./views.css";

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

/** A square of `span` cells round the centre, as large as fits. A wider box shows more cells. */
export function Neighbourhood(props: Props & { centre: string; span: number }): JSX.Element {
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
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in a drawing takes the focus */}
      <g aria-hidden="true">
        <Cells board={board} />
        <Regions board={board} />
        {children}
      </g>
    </svg>
  );
}

/** A colour in words. It is visible when colour help is on, and screen readers always read it. */
export function Description({ board, cell }: { board: Board; cell: string }): JSX.Element {
  return <span class={preferences.colourHelp ? "looks" : "unseen"}> {describe(board, cell)}</span>;
}

interface PlacedProps {
  view: SeatView;
  /** Pawns that only this phone shows, such as a guess that is still hidden from the others. */
  extra?: PawnView[];
  scored?: boolean;
}

export function PlacedPawns({ view, extra, scored }: PlacedProps): JSX.Element {
  return useMemo(() => phoneModeOf(view).pawns(view, extra ?? [], scored), [view, extra, scored]);
}

/**
 * The cells that the other guessers are considering. Drawing them repaints the board, so they stand
 * still while the owner's finger moves, and catch up when it rests.
 */
export function OthersAims(props: RoomProps & { finger?: Finger }): JSX.Element {
  const { connection, view, finger } = props;
  const [, redraw] = useState(connection.aims);
  useLayoutEffect(
    () =>
      connection.subscribe(() => {
        if (!finger?.hovered) redraw(connection.aims);
      }),
    [connection, finger],
  );
  return (
    <g class="others">{finger ? phoneModeOf(view).aimsForGuesser(props) : <Aims {...props} />}</g>
  );
}
