/** Together: the guessers see each other's cursors, and share their pawns and their result. */

import type { JSX } from "preact";
import { Aims } from "../../../common_ui/board/Aims";
import type { RoomProps } from "../../../common_ui/hub/connection";
import { modeOf } from "../../../common_ui/modes";
import { guessersConfer } from "../../../common_ui/modes/together/commentary";
import { Ladder } from "../../../common_ui/modes/together/Ladder";
import { Fit } from "../../../common_ui/pieces/Fit";
import type { Board, PawnView, PlayerView } from "../../../common_ui/protocol";
import { ratingReason, ratingTitle } from "../../../common_ui/show/awards";
import { Burst } from "../../../common_ui/show/CloseUp";
import { t } from "../../../common_ui/strings/i18n";
import { findPlayer, isGuessing, type View } from "../../../common_ui/view/view";
import type { SeatProps, SeatView } from "../../seats/seat";
import { ClassicPhone } from "../classic";

export class TogetherPhone extends ClassicPhone {
  override sharedScore(view: View): JSX.Element {
    return (
      <>
        {t("together.score")} <b class="score">{view.players[0]?.score}</b>{" "}
        <span class="soft">{modeOf(view).goalLine(view, false)}</span>
      </>
    );
  }

  override skipCueLabel(): string {
    return t("cue.skip.double");
  }

  override promptInTurn(view: SeatView): string {
    return guessersConfer(view) ? t("guess.together") : super.promptInTurn(view);
  }

  override promptOutOfTurn(props: SeatProps): string {
    return advice(props.view) || super.promptOutOfTurn(props);
  }

  override promptForAnybody(props: SeatProps): string {
    return advice(props.view) || super.promptForAnybody(props);
  }

  override whyBlocked(): string {
    return t("guess.ours");
  }

  override sendsAims(view: SeatView): boolean {
    return isGuessing(view) && view.you.status === "seated";
  }

  override aimsForGuesser(props: RoomProps): JSX.Element {
    return <Aims {...props} />;
  }

  override pawnsOf(view: View): PawnView[] {
    return view.pawns;
  }

  override giversHeadline(): string {
    return "";
  }

  override standingLine(_view: View, player: PlayerView): string {
    return t("result.table", { count: player.score });
  }

  override drumrollLine(view: View): string {
    return view.rating ? t("over.ratingIs") : super.drumrollLine(view);
  }

  override underResult({ rating }: View): JSX.Element | null {
    return rating && <Ladder rating={rating} decided />;
  }

  override resultCard({ rating }: View, board: Board): JSX.Element | null {
    if (!rating) return null;
    return (
      <div class="placing">
        <Burst board={board} />
        <Fit class="headline rating">{ratingTitle(rating)}</Fit>
        <p>{ratingReason(rating)}</p>
      </div>
    );
  }
}

/** While a computer places the table's pawn, the players are asked to show it where. */
function advice(view: SeatView): string {
  const { bot, name } = findPlayer(view, view.turn);
  return bot && view.you.status === "seated" ? t("guess.forComputer", { name }) : "";
}
