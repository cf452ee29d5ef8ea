/** Everybody picks a colour and writes at once. Whoever is done sees who is not. */

import type { JSX } from "preact";
import { TimeBar } from "../../../common_ui/modes/party/TimeBar";
import { Writers } from "../../../common_ui/modes/party/Writers";
import { t } from "../../../common_ui/strings/i18n";
import { can, isOnlooker } from "../../../common_ui/view/view";
import { waitingLine } from "../../../common_ui/view/wording";
import { Cues, EditCueButton, ExplainOffer } from "../../cue/Cues";
import { hasReactions, Reactions } from "../../room/Reactions";
import { type PhoneProps, Screen } from "../../room/Screen";
import { Giver } from "../../round/Giver";
import { HandOver } from "../../round/Interludes";
import { watchingLine } from "../../round/Watch";
import { TakeSeat } from "../../seats/SeatButtons";
import "./Writing.css";

export function Writing(props: PhoneProps): JSX.Element {
  const { seats, view } = props;
  const next = seats.toPassTo;
  if (next) return <HandOver {...props} to={next} />;
  const writes = seats.inOwnersHands && (can(view, "pick") || can(view, "cue"));
  return writes ? <Giver {...props} key={view.you.id} /> : <Written {...props} />;
}

function Written(props: PhoneProps): JSX.Element {
  const { view } = props;
  const sent = view.you.cue ? `${t("party.sent")} ` : "";
  return (
    <Screen
      class="others-write"
      prompt={isOnlooker(view.you) ? watchingLine(props) : sent + waitingLine(view)}
      steady
      buttons={hasReactions(view) && <Reactions {...props} />}
    >
      <Cues view={view}>
        <EditCueButton {...props} />
        <TakeSeat {...props} />
      </Cues>
      <ExplainOffer {...props} />
      <TimeBar {...props} />
      <Writers {...props} />
    </Screen>
  );
}
