/** Screens that interrupt a round: a pause, too few players, an objection, passing the phone. */

import type { JSX } from "preact";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls";
import { t } from "../../common_ui/i18n";
import { AddComputer } from "../../common_ui/manage/Players";
import { Name } from "../../common_ui/pieces";
import { ScoreTrack } from "../../common_ui/Scores";
import { can, findPlayer, nameOf, waitingLine } from "../../common_ui/view";
import type { PhoneProps } from "../props";
import { Cues, Screen } from "../Screen";
import type { Seat } from "../seat";
import { FixCueButton } from "./FixCue";

export function OnHold({ connection, view, captain, open }: PhoneProps): JSX.Element {
  const resume = captain && can(captain.view, "resume") && (
    <Button kind="main" onClick={() => captain.connection.act({ type: "resume" })}>
      {t("manage.resume")}
    </Button>
  );
  return (
    <Screen prompt={waitingLine(view)} buttons={resume}>
      <div class="stack">
        {!view.options.far_away && <ScoreTrack connection={connection} view={view} />}
        {view.needed > 0 && <Button onClick={() => open("invite")}>{t("invite")}</Button>}
        {view.needed > 0 && captain && <AddComputer {...captain} />}
      </div>
    </Screen>
  );
}

export function HandOver(props: PhoneProps & { to: Seat }): JSX.Element {
  const { seats, view, to } = props;
  const player = findPlayer(view, to.view?.you.id);
  const { name } = player;
  return (
    <Screen
      prompt={t("pass.prompt", { name })}
      yourMove
      buttons={
        <Button kind="main" onClick={() => seats.handTo(to)}>
          {t("pass.ready", { name })}
        </Button>
      }
    >
      <Cues view={view}>
        <FixCueButton {...props} />
      </Cues>
      <div class="centred">
        <span class="portrait">
          <PawnIcon player={player} />
        </span>
        <span class="big">
          <Name player={player} />
        </span>
        {player.id === view.giver && <p class="soft">{t("pass.secret")}</p>}
      </div>
    </Screen>
  );
}

export function Ruling({ connection, view }: PhoneProps): JSX.Element {
  const rule = (stands: boolean) => () => connection.act({ type: "rule", stands });
  return (
    <Screen
      prompt={t("objection.prompt", { name: nameOf(view, view.objection?.by) })}
      yourMove
      buttons={
        <>
          <Button onClick={rule(false)}>{t("objection.new")}</Button>
          <Button kind="main" onClick={rule(true)}>
            {t("objection.stands")}
          </Button>
        </>
      }
    >
      <div class="centred">
        <Cues view={{ ...view, cues: view.cues.slice(-1) }} />
        <p class="soft">{t("rules.limits")}</p>
      </div>
    </Screen>
  );
}
