import type { JSX } from "preact";
import { Button } from "../../common_ui/controls";
import { t } from "../../common_ui/i18n";
import { PlayAgain } from "../../common_ui/manage/PlayAgain";
import { Highlights, Rounds, Standings } from "../../common_ui/Results";
import { AudienceTally } from "../../common_ui/Scores";
import { tieLines, waitingLine } from "../../common_ui/view";
import type { PhoneProps } from "../props";
import { Screen } from "../Screen";
import { TakeSeat } from "./TakeSeat";

export function Over({ seats, connection, view, board, captain, open }: PhoneProps): JSX.Element {
  const won = !seats.shared && view.winner === view.you.id;
  const buttons = captain && <PlayAgain {...captain} />;
  return (
    <Screen prompt={won ? t("over.youWin") : waitingLine(view)} yourMove={won} buttons={buttons}>
      <div class="stack">
        <TakeSeat connection={connection} view={view} />
        {view.winner && (
          <>
            {tieLines(view).map((line) => (
              <p key={line} class="soft">
                {line}
              </p>
            ))}
            <Standings view={view} />
            <AudienceTally connection={connection} view={view} />
            <Highlights view={view} board={board} />
            <Button onClick={() => open("picture")}>{t("recap.save")}</Button>
            <Rounds view={view} board={board} />
          </>
        )}
      </div>
    </Screen>
  );
}
