/** The cue giver's round: pick a colour, give the cues, watch the pawns land. */

import type { JSX } from "preact";
import { t } from "../../common_ui/strings/i18n";
import { can, findPlayer } from "../../common_ui/view/view";
import { proposedCue } from "../approval/OwnCue";
import { nearness } from "../board/inWords";
import { PawnsSoFar } from "../board/PawnsSoFar";
import { PlacedPawns } from "../board/views";
import { CueForm } from "../cue/CueForm";
import { Cues, EditCueButton, ExplainOffer } from "../cue/Cues";
import { phoneModeOf } from "../modes";
import { Say } from "../readToMe/narrator";
import { hasReactions, Reactions } from "../room/Reactions";
import { type PhoneProps, Screen } from "../room/Screen";
import { useExposure } from "../secret/exposure";
import { SecretColour } from "../secret/SecretColour";
import { Pick } from "./Pick";
import "./Giver.css";

export function Giver(props: PhoneProps): JSX.Element {
  const { connection, view, board } = props;
  const exposure = useExposure(view);
  const { target } = view.you;
  if (!target) return <Pick {...props} exposure={exposure} />;

  const pawns = <PawnsSoFar {...props} framed={exposure.showsCell ? target : null} />;
  const colour = (
    <SecretColour
      board={board}
      target={target}
      rules={view.rules}
      exposure={exposure}
      nearness={nearness(view, target)}
    >
      <PlacedPawns view={view} />
    </SecretColour>
  );
  if (can(view, "cue")) {
    const second = view.phase === "cue2";
    const task = t(second ? "cue.second" : "cue.first", { count: view.max_words });
    const isSent = proposedCue(view)?.state === "waiting";
    return (
      <Screen
        class={second ? "giving describing second" : "giving describing first"}
        prompt={isSent ? t("cue.waiting") : task}
        yourMove={!isSent}
      >
        {phoneModeOf(view).cueTopic(view)}
        {second && pawns}
        {colour}
        <Say text={!isSent && !second && !exposure.alone && t("read.how.look")} />
        <CueForm key={view.step} connection={connection} view={view}>
          <EditCueButton {...props} />
        </CueForm>
      </Screen>
    );
  }
  return (
    <Screen
      class="giving watching"
      prompt={phoneModeOf(view).waitingLine(props)}
      who={view.turn ? findPlayer(view, view.turn) : undefined}
      steady
      buttons={hasReactions(view) && <Reactions connection={connection} view={view} />}
    >
      <Cues view={view}>
        <EditCueButton {...props} />
      </Cues>
      <ExplainOffer {...props} />
      {pawns}
      {colour}
    </Screen>
  );
}
