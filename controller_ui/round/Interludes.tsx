/** Screens that interrupt a round: a pause, passing the phone, and ruling on an objection. */

import type { JSX } from "preact";
import { colourOf, PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import { AddComputer } from "../../common_ui/manage/Players";
import { Name } from "../../common_ui/pieces/Player";
import { Scoreboard } from "../../common_ui/show/Scoreboard";
import { t } from "../../common_ui/strings/i18n";
import { can, findPlayer, isGuessing, nameOf, phonesAreTheTv } from "../../common_ui/view/view";
import { waitingLine } from "../../common_ui/view/wording";
import { nameOnThisPhone } from "../approval/OwnName";
import { Cues, EditCueButton, GiversPortrait } from "../cue/Cues";
import { Characters } from "../lobby/Characters";
import { phoneModeOf } from "../modes";
import { Picture } from "../readToMe/pictures";
import { type PhoneProps, Screen } from "../room/Screen";
import type { Seat } from "../seats/seat";

/** The game is paused, or has too few players to go on. */
export function OnHold(props: PhoneProps): JSX.Element {
  const { connection, view, captain, open } = props;
  const resume = captain && can(captain.view, "resume") && (
    <Button kind="main" onClick={() => captain.connection.act({ type: "resume" })}>
      <Picture of="arrow" />
      {t("manage.resume")}
    </Button>
  );
  const stripHasScores = phonesAreTheTv(view) && view.phase !== "reveal";
  return (
    <Screen prompt={waitingLine(view)} buttons={resume}>
      <div class="stack">
        <Characters {...props} class="low" />
        {view.needed > 0 && <Button onClick={() => open("invite")}>{t("invite")}</Button>}
        {view.needed > 0 && captain && <AddComputer {...captain} />}
        {!stripHasScores && <Scoreboard connection={connection} view={view} />}
      </div>
    </Screen>
  );
}

export function HandOver(props: PhoneProps & { to: Seat }): JSX.Element {
  const { seats, view, to } = props;
  const player = findPlayer(view, to.view?.you.id);
  const name = to.view ? nameOnThisPhone(to.view) : player.name;
  const hasSecret = player.id === view.giver || view.phase === "cue1";
  const reminder = seats.ids.includes(view.giver ?? "") && phoneModeOf(view).reminderForGiver(view);
  return (
    <Screen
      prompt={t("pass.prompt", { name })}
      how={t("read.how.ready")}
      yourMove
      // A colour behind a cue would seem to be its meaning, and would spoil one that is remembered.
      colour={view.cues.length || isGuessing(view) ? null : colourOf(player)}
      buttons={
        <Button kind="main" onClick={() => seats.handTo(to)}>
          <Picture of="tick" />
          {t("pass.ready", { name })}
        </Button>
      }
    >
      <Cues view={view}>
        <EditCueButton {...props} />
      </Cues>
      {reminder && (
        <p class="tip" data-read="">
          {reminder}
        </p>
      )}
      <div class="centred">
        <span class="portrait">
          <PawnIcon player={player} />
        </span>
        <span class="big">
          <Name player={{ ...player, name }} />
        </span>
        {hasSecret && <p class="soft">{t("pass.secret")}</p>}
      </div>
    </Screen>
  );
}

export function Ruling({ connection, view }: PhoneProps): JSX.Element {
  const rule = (stands: boolean) => () => connection.act({ type: "rule", stands });
  return (
    <Screen
      prompt={t("objection.prompt", { name: nameOf(view, view.objection?.by) })}
      how={t("read.how.rule")}
      yourMove
      buttons={
        <>
          <Button onClick={rule(false)}>
            <Picture of="cross" />
            {phoneModeOf(view).withdrawCueLabel()}
          </Button>
          <Button kind="main" onClick={rule(true)}>
            <Picture of="tick" />
            {t("objection.stands")}
          </Button>
        </>
      }
    >
      <div class="centred large-cues">
        <GiversPortrait view={view} />
        <Cues view={{ ...view, cues: view.cues.slice(-1) }} />
        {phoneModeOf(view).cueTopic(view)}
        <p class="soft">{t("rules.limits")}</p>
      </div>
    </Screen>
  );
}
