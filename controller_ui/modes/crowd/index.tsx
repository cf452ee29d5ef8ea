/** Crowd: everybody guesses at once, and each phone tells its owner what the TV has no room for. */

import type { JSX } from "preact";
import { Cloud } from "../../../common_ui/board/Cloud";
import { Pawns } from "../../../common_ui/board/Pawn";
import type { RoomProps } from "../../../common_ui/hub/connection";
import type { PawnView, PlayerView } from "../../../common_ui/protocol";
import { isPlaceShown } from "../../../common_ui/show/ranking";
import { t } from "../../../common_ui/strings/i18n";
import { can, isGuessing, type View } from "../../../common_ui/view/view";
import type { SeatProps, SeatView } from "../../seats/seat";
import { ClassicPhone } from "../classic";

export class CrowdPhone extends ClassicPhone {
  override rankInHeader(view: View, player: PlayerView): string {
    return player.score > 0 && isPlaceShown(view, player.id) ? this.place(view, player) : "";
  }

  /** A phone's view lags behind the guesses, so this gives the live count. */
  override waitingLine(props: RoomProps): string {
    const { connection, view } = props;
    const counting = isGuessing(view) && !view.objection;
    return counting ? t("wait.everyone", { count: connection.waiting }) : super.waitingLine(props);
  }

  override promptInTurn(view: SeatView): string {
    return t(view.phase === "guess2" ? "guess.crowd.second" : "guess.crowd");
  }

  override promptOutOfTurn(props: SeatProps): string {
    const { connection, view } = props;
    if (!view.you.hidden_guess || view.objection) return super.promptOutOfTurn(props);
    return t("guess.crowd.placed", { count: connection.waiting });
  }

  /** The aim is the guess if time runs out. */
  override sendsAims(view: SeatView, inOwnersHands: boolean): boolean {
    return inOwnersHands && can(view, "guess");
  }

  /** The pawns are a cloud of dots, in which only one's own are characters. */
  override pawns(view: SeatView, extra: PawnView[], scored?: boolean): JSX.Element {
    const own = this.pawnsOf(view, view.you.id);
    return (
      <>
        <Cloud pawns={view.pawns.filter((pawn) => !own.includes(pawn))} />
        <Pawns view={view} pawns={[...own, ...extra]} scored={scored} />
      </>
    );
  }

  protected override place(view: View, player: PlayerView): string {
    return t("place", { place: super.place(view, player), of: view.players.length });
  }
}
