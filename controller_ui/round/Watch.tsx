/** A round for a guest who has no seat. While the audience plays, they get the guesser's screen. */

import type { JSX } from "preact";
import { t } from "../../common_ui/strings/i18n";
import { can, phonesAreTheTv } from "../../common_ui/view/view";
import { PawnsSoFar } from "../board/PawnsSoFar";
import { Cues, GiversPortrait } from "../cue/Cues";
import { phoneModeOf } from "../modes";
import { hasReactions, Reactions } from "../room/Reactions";
import { type PhoneProps, Screen } from "../room/Screen";
import { TakeSeat } from "../seats/SeatButtons";

export function Watch(props: PhoneProps): JSX.Element {
  const { view } = props;
  return (
    <Screen
      prompt={watchingLine(props)}
      steady
      buttons={hasReactions(view) && <Reactions {...props} />}
    >
      {phonesAreTheTv(view) ? (
        <>
          <Cues view={view}>
            <TakeSeat {...props} />
          </Cues>
          <PawnsSoFar {...props} framed={null} />
        </>
      ) : (
        <div class="centred large-cues">
          <GiversPortrait view={view} />
          <Cues view={view} />
          <TakeSeat {...props} />
        </div>
      )}
    </Screen>
  );
}

/** It says that they are watching, and then what they can do or what the round waits for. */
export function watchingLine(props: PhoneProps): string {
  const { view } = props;
  const { status, hidden_guess: cell } = view.you;
  const why = t(status === "waiting" ? `watch.until.${view.joins_at}` : "watch.noSeat");
  if (!can(view, "audience_guess")) return `${why} ${phoneModeOf(view).waitingLine(props)}`;
  return cell ? t("audience.placed", { cell }) : `${why} ${t("audience.prompt")}`;
}
