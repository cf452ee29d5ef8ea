/** Screens that interrupt a round: passing the phone, and ruling on an objection. */

import type { JSX } from "preact";
import { colourOf, PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import { Name } from "../../common_ui/pieces/Player";
import { t } from "../../common_ui/strings/i18n";
import { findPlayer, nameOf } from "../../common_ui/view/view";
import type { PhoneProps } from "../props";
import { Cues, Screen } from "../Screen";
import type { Seat } from "../seat";
import { EditCueButton } from "./EditCueButton";

export function HandOver(props: PhoneProps & { to: Seat }): JSX.Element {
  const { seats, view, to } = props;
  const player = findPlayer(view, to.view?.you.id);
  const { name } = player;
  return (
    <Screen
      prompt={t("pass.prompt", { name })}
      yourMove
      // A cue that is shown on a colour would seem to mean that colour.
      wash={view.cues.length ? null : colourOf(player)}
      buttons={
        <Button kind="main" onClick={() => seats.handTo(to)}>
          {t("pass.ready", { name })}
        </Button>
      }
    >
      <Cues view={view}>
        <EditCueButton {...props} />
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
      <div class="centred large-cues">
        <span class="portrait">
          <PawnIcon player={findPlayer(view, view.giver)} />
        </span>
        <Cues view={{ ...view, cues: view.cues.slice(-1) }} />
        <p class="soft">{t("rules.limits")}</p>
      </div>
    </Screen>
  );
}
