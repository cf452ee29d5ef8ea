/** A round's result for the phone's owner, or for each of its guests if it is shared. */

import type { JSX } from "preact";
import { painted } from "../../common_ui/board/colours";
import { Fit } from "../../common_ui/pieces/Fit";
import { Name } from "../../common_ui/pieces/Player";
import type { Board } from "../../common_ui/protocol";
import { Burst } from "../../common_ui/show/CloseUp";
import { ReactionIcon } from "../../common_ui/show/Reactions";
import { t } from "../../common_ui/strings/i18n";
import { can, nameOf } from "../../common_ui/view/view";
import { phoneModeOf } from "../modes";
import { asSentences } from "../readToMe/narrator";
import type { PhoneProps } from "../room/Screen";
import type { SeatProps } from "../seats/seat";
import { type Outcome, oneOfEachSide } from "./outcome";
import "./Result.css";

export function Result(props: PhoneProps & { outcomes: Outcome[]; asRow?: boolean }): JSX.Element {
  const { seats, view, board, outcomes, asRow } = props;
  // Those who share a phone and a side have one result between them.
  const isOneSide = seats.ids.length > 1 && oneOfEachSide(view, seats.ids).length === 1;
  const shared = seats.shared && !isOneSide;
  return (
    <div
      class={shared ? "earnings several rows" : asRow ? "earnings rows" : "earnings"}
      aria-live="polite"
    >
      {outcomes.map((outcome) => {
        const { player, bullseye } = outcome;
        const seat = seats.joined.find((one) => one.view?.you.id === player.id);
        const points = t("points", { count: outcome.gained });
        const spoken = asSentences([
          shared ? player.name : "",
          outcome.headline,
          points,
          outcome.standing,
        ]);
        return (
          <div key={player.id} class={bullseye ? "result bullseye" : "result"} data-read={spoken}>
            <div class="character">
              {bullseye && <Burst board={board} />}
              {phoneModeOf(view).sideIcon(view, player)}
            </div>
            <div class="words">
              {shared && <Name player={player} />}
              <Fit class="headline">{outcome.headline}</Fit>
              <b class="gain">+{outcome.gained}</b>
              <p class="standing">{outcome.standing || (!asRow && t("scores.secret"))}</p>
              <OwnPawns board={board} outcome={outcome} />
              {player.id === view.giver && view.hearts > 0 && (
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

interface HeartProps extends SeatProps {
  /** On a shared phone each guest has a small one, beside their own result. */
  small?: boolean;
}

/** Gives the round's cue a heart, or takes it back. The hearts choose the game's best cue. */
export function Heart({ connection, view, small }: HeartProps): JSX.Element | null {
  if (!can(view, "heart")) return null;
  const { id, hearted } = view.you;
  return (
    <button
      type="button"
      class={small ? "heart icon" : "heart"}
      aria-label={small ? t("heart.from", { name: nameOf(view, id) }) : undefined}
      aria-pressed={hearted}
      onClick={() => connection.act({ type: "heart", on: !hearted })}
    >
      <ReactionIcon key={hearted} kind="love" />
      {!small && <Fit>{t("heart", { name: nameOf(view, view.giver) })}</Fit>}
    </button>
  );
}
