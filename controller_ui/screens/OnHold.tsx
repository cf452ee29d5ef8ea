import type { JSX } from "preact";
import { Mosaic } from "../../common_ui/board/Mosaic";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import { AddComputer } from "../../common_ui/manage/Players";
import { Scoreboard } from "../../common_ui/show/Scoreboard";
import { t } from "../../common_ui/strings/i18n";
import { can, findPlayer, phonesAreTheTv } from "../../common_ui/view/view";
import { waitingLine } from "../../common_ui/view/wording";
import type { PhoneProps } from "../props";
import { Screen } from "../Screen";

/** The game is paused, or has too few players to go on. */
export function OnHold({ seats, connection, view, board, captain, open }: PhoneProps): JSX.Element {
  const resume = captain && can(captain.view, "resume") && (
    <Button kind="main" onClick={() => captain.connection.act({ type: "resume" })}>
      {t("manage.resume")}
    </Button>
  );
  const stripHasScores = phonesAreTheTv(view) && view.phase !== "reveal";
  return (
    <Screen prompt={waitingLine(view)} buttons={resume}>
      <div class="stack">
        <div class="characters low">
          <Mosaic board={board} />
          {seats.ids.map((id) => (
            <PawnIcon key={id} player={findPlayer(view, id)} />
          ))}
        </div>
        {view.needed > 0 && <Button onClick={() => open("invite")}>{t("invite")}</Button>}
        {view.needed > 0 && captain && <AddComputer {...captain} />}
        {!stripHasScores && <Scoreboard connection={connection} view={view} />}
      </div>
    </Screen>
  );
}
