import type { JSX } from "preact";
import { Button } from "../../common_ui/controls";
import { PlayAgain } from "../../common_ui/manage/PlayAgain";
import { Highlights, Rounds, Standings } from "../../common_ui/Story";
import { AudienceTally } from "../../common_ui/Track";
import { tieLines, waitingLine } from "../../common_ui/view";
import { t } from "../../common_ui/words";
import type { Playing } from "../playing";
import { Screen } from "../Screen";
import { TakeSeat } from "./TakeSeat";

export function Over({ seats, link, view, board, captain, open }: Playing): JSX.Element {
  const won = !seats.shared && view.winner === view.you.id;
  const buttons = captain && <PlayAgain {...captain} />;
  return (
    <Screen prompt={won ? t("over.youWin") : waitingLine(view)} yourMove={won} buttons={buttons}>
      <div class="stack">
        <TakeSeat link={link} view={view} />
        {view.winner && (
          <>
            {tieLines(view).map((line) => (
              <p key={line} class="soft">
                {line}
              </p>
            ))}
            <Standings view={view} />
            <AudienceTally link={link} view={view} />
            <Highlights view={view} board={board} />
            <Button onClick={() => open("picture")}>{t("recap.save")}</Button>
            <Rounds view={view} board={board} />
          </>
        )}
      </div>
    </Screen>
  );
}
