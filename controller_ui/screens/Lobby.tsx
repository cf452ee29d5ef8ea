import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../common_ui/controls";
import { t } from "../../common_ui/i18n";
import { FirstGiver } from "../../common_ui/manage/FirstGiver";
import { AddComputer, Players } from "../../common_ui/manage/Players";
import { AllAtOnceTip, chosenWays } from "../../common_ui/manage/Settings";
import { PawnAndName, Tags } from "../../common_ui/pieces";
import { can, onlookers, waitingLine } from "../../common_ui/view";
import type { PhoneProps } from "../props";
import { Screen } from "../Screen";
import { TakeSeat } from "./TakeSeat";

export function Lobby({ connection, view, captain, open }: PhoneProps): JSX.Element {
  const [starting, setStarting] = useState(false);
  const ready = !!captain && can(captain.view, "start");
  const seated = view.you.status === "seated";
  const ways = chosenWays(view.options);
  return (
    <>
      <Screen
        prompt={ready ? t("lobby.captain") : seated ? waitingLine(view) : t("lobby.watching")}
        yourMove={ready}
        buttons={
          captain && (
            <Button kind="main" disabled={!ready} onClick={() => setStarting(true)}>
              {t("lobby.start")}
            </Button>
          )
        }
      >
        <div class="stack">
          <TakeSeat connection={connection} view={view} />
          {captain ? (
            <>
              <p class="soft">{t("lobby.sofa")}</p>
              <Players {...captain} />
              <AllAtOnceTip {...captain} />
              <AddComputer {...captain} />
            </>
          ) : (
            <ol class="people">
              {[...view.players, ...onlookers(view)].map((player) => (
                <li key={player.id} class="row">
                  <span class="grow">
                    <PawnAndName player={player} />
                  </span>
                  <Tags view={view} player={player} />
                </li>
              ))}
            </ol>
          )}
          {ways && <p class="soft">{ways}</p>}
          <div class="buttons">
            {captain && <Button onClick={() => open("ways")}>{t("ways")}</Button>}
            <Button onClick={() => open("check")}>{t("check.title")}</Button>
            <Button onClick={() => open("rules")}>{t("rules.title")}</Button>
          </div>
        </div>
      </Screen>
      {starting && captain && <FirstGiver {...captain} onClose={() => setStarting(false)} />}
    </>
  );
}
