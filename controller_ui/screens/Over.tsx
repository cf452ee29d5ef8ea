import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../common_ui/controls";
import { Sheet } from "../../common_ui/Sheet";
import { Highlights, Rounds, Standings } from "../../common_ui/Story";
import { AudienceTally } from "../../common_ui/Track";
import { useSettled } from "../../common_ui/time";
import { tieBreakLine, waitingLine } from "../../common_ui/view";
import { t } from "../../common_ui/words";
import { recapPicture } from "../picture";
import type { Playing } from "../playing";
import { Screen } from "../Screen";

export function Over({ seats, link, view, board, captain }: Playing): JSX.Element {
  const [picture, setPicture] = useState<string | null>(null);
  const settled = useSettled(link, view);
  const won = !seats.shared && view.winner === view.you.id;
  const tieBreak = tieBreakLine(view);
  const closePicture = (): void => {
    if (picture) URL.revokeObjectURL(picture);
    setPicture(null);
  };
  const buttons = captain && (
    <>
      <Button disabled={!settled} onClick={() => captain.act({ type: "to_lobby" })}>
        {t("over.lobby")}
      </Button>
      <Button kind="main" disabled={!settled} onClick={() => captain.act({ type: "rematch" })}>
        {t("over.rematch")}
      </Button>
    </>
  );
  return (
    <>
      <Screen prompt={won ? t("over.youWin") : waitingLine(view)} yourMove={won} buttons={buttons}>
        <div class="stack">
          {tieBreak && <p class="soft">{tieBreak}</p>}
          <Standings view={view} />
          <AudienceTally view={view} />
          <Highlights view={view} board={board} />
          <Button onClick={() => void recapPicture(view, board).then(setPicture)}>
            {t("recap.save")}
          </Button>
          <Rounds view={view} board={board} />
        </div>
      </Screen>
      {picture && (
        <Sheet title={t("recap.title")} onClose={closePicture}>
          <a class="button main" href={picture} download="huecue.png">
            {t("recap.download")}
          </a>
          <small>{t("recap.hold")}</small>
          <img class="picture" src={picture} alt={t("recap.title")} />
        </Sheet>
      )}
    </>
  );
}
