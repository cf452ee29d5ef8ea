/** The round's pawns as the giver sees them. It betrays nothing, unless it is given the target. */

import type { JSX } from "preact";
import { Frame } from "../../common_ui/board/Board";
import { describe, painted } from "../../common_ui/board/colours";
import { PawnIcon } from "../../common_ui/board/Pawn";
import type { PawnView } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { findPlayer, namesOrCount } from "../../common_ui/view/view";
import type { PhoneProps } from "../room/Screen";
import { PawnLog } from "./inWords";
import { OthersAims, Overview, PlacedPawns } from "./views";
import "./PawnsSoFar.css";

/** This many fit in a row on a phone, and it is all that one cue gets outside a crowd. */
const MOST_COLOURS = 9;

export function PawnsSoFar(props: PhoneProps & { framed: string | null }): JSX.Element {
  const { connection, view, board, framed } = props;
  return (
    <div class={framed ? "pawns-so-far framed" : "pawns-so-far"}>
      <div class="overview">
        <Overview board={board}>
          {framed && <Frame target={framed} rules={view.rules} />}
          <PlacedPawns view={view} />
          <OthersAims connection={connection} view={view} />
        </Overview>
      </div>
      <PawnLog view={view} board={board} />
      {/* A pawn that is large enough to see hides its cell, so the cell's colour is shown here. */}
      <ul class="guessed-colours" aria-label={t("board.guessed")}>
        {latestByCell(view.pawns).map(([cell, ids]) => {
          const players = ids.map((id) => findPlayer(view, id));
          const [only] = players.length === 1 ? players : [];
          return (
            <li key={cell} data-guessed={cell} style={painted(board, cell)}>
              {only ? <PawnIcon player={only} /> : <b aria-hidden="true">{players.length}</b>}
              <span class="unseen">
                {namesOrCount(players.map(({ name }) => name))}: {describe(board, cell)}, {cell}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** The cells of the latest cue that has pawns, each with its players. The fullest come first. */
function latestByCell(pawns: PawnView[]): [string, string[]][] {
  const latest = Math.max(...pawns.map(({ cue }) => cue));
  const byCell = new Map<string, string[]>();
  for (const { cue, cell, player } of pawns) {
    if (cue === latest) byCell.set(cell, [...(byCell.get(cell) ?? []), player]);
  }
  return [...byCell].sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_COLOURS);
}
