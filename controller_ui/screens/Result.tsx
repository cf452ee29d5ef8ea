/** A round's result for the phone's owner, or for each of its guests if it is shared. */

import type { JSX } from "preact";
import { painted } from "../../common_ui/board/colours";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Fit } from "../../common_ui/pieces/Fit";
import { Name } from "../../common_ui/pieces/Player";
import type { Board } from "../../common_ui/protocol";
import { Burst } from "../../common_ui/show/Burst";
import { t } from "../../common_ui/strings/i18n";
import type { Outcome } from "../outcome";
import type { PhoneProps } from "../props";
import { Heart } from "./Heart";

export function Result(props: PhoneProps & { outcomes: Outcome[] }): JSX.Element {
  const { seats, view, board, outcomes } = props;
  const { shared } = seats;
  // In a crowd a phone is not told of each heart, so its count could be too low.
  const showsHearts = view.hearts > 0 && view.mode !== "crowd";
  return (
    <div class={shared ? "earnings several" : "earnings"} aria-live="polite">
      {outcomes.map((outcome) => {
        const { player, bullseye } = outcome;
        const seat = seats.joined.find((one) => one.view?.you.id === player.id);
        return (
          <div key={player.id} class={bullseye ? "result bullseye" : "result"}>
            <div class="character">
              {bullseye && <Burst board={board} />}
              <PawnIcon player={player} />
            </div>
            <div class="words">
              {shared && <Name player={player} />}
              <Fit class="headline">{outcome.headline}</Fit>
              <b class="gain">+{outcome.gained}</b>
              <p>{outcome.standing}</p>
              <OwnPawns board={board} outcome={outcome} />
              {player.id === view.giver && showsHearts && (
                <p>{t("heart.count", { count: view.hearts })}</p>
              )}
            </div>
            {shared && seat?.view && <Heart connection={seat.connection} view={seat.view} small />}
          </div>
        );
      })}
    </div>
  );
}

/** Each pawn's colour lies on the true one, which shows at a glance how near it came. */
function OwnPawns({ board, outcome }: { board: Board; outcome: Outcome }): JSX.Element | null {
  if (!outcome.pawns.length) return null;
  return (
    <ul class="own-pawns" aria-label={t("result.pawns")}>
      {outcome.pawns.map(({ cell, points }) => (
        <li key={cell} style={painted(board, cell)}>
          {cell} +{points}
        </li>
      ))}
    </ul>
  );
}
