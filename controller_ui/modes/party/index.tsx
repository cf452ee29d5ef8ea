/** What Party changes in the screens that all modes share. `ActScreen` chooses among its own. */

import type { JSX } from "preact";
import type { RoomProps } from "../../../common_ui/hub/connection";
import { actOf } from "../../../common_ui/modes/party/acts";
import { TaskWords } from "../../../common_ui/modes/party/TaskWords";
import { Fit } from "../../../common_ui/pieces/Fit";
import { t } from "../../../common_ui/strings/i18n";
import { can, nameOf, type View, wordingOf } from "../../../common_ui/view/view";
import { Say } from "../../readToMe/narrator";
import type { SeatProps, SeatView } from "../../seats/seat";
import { ClassicPhone } from "../classic";
import "./party.css";

/** A cue that was struck has no text either, but its giver has nothing to say. */
const isToBeSpoken = ({ cues: [cue] }: View): boolean => cue?.text === null && !cue.struck;

export class PartyPhone extends ClassicPhone {
  override roundLabel(view: View): string {
    const { number = 1, round = 0, rounds = 0 } = view.act ?? {};
    if (!actOf(view).position(view)) return actOf(view).title();
    const act = t("act.number", { number });
    return round ? `${act} · ${round}/${rounds}` : act;
  }

  /** The other stages are over in seconds, and ask nothing of anybody. */
  override showsCountdown({ act }: View): boolean {
    return act?.stage === "write" || act?.stage === "guess";
  }

  override skipCueLabel(): string {
    return t("party.pass");
  }

  override spokenCueLabel(): string {
    return t("party.aloud.later");
  }

  override withdrawCueLabel(): string {
    return t("party.ruleOut");
  }

  override reminderForGiver(view: View): string {
    return isToBeSpoken(view) ? t("party.aloud.named", { name: nameOf(view, view.giver) }) : "";
  }

  override cueTopic({ act }: View): JSX.Element | null {
    const wording = wordingOf(act?.topic);
    return (
      wording && (
        <Fit class="cue-topic">
          <TaskWords wording={wording} stacked />
          <Say text={wording.text} />
        </Fit>
      )
    );
  }

  override insteadOfCues(view: View): JSX.Element {
    // At a reveal a question still makes sense, and an instruction does not.
    const act = actOf(view);
    if (view.phase === "reveal" && !view.act?.topic) return <span>{act.title()}</span>;
    const task = act.task(view);
    return (
      <>
        <TaskWords wording={task} />
        <Say text={task?.text} />
      </>
    );
  }

  override waitingLine(props: RoomProps): string {
    const { view } = props;
    if (!view.giver || view.giver !== view.you?.id || view.objection) {
      return super.waitingLine(props);
    }
    return isToBeSpoken(view)
      ? t("party.aloud.now")
      : `${t("party.yours")} ${super.waitingLine(props)}`;
  }

  override promptInTurn(view: SeatView): string {
    const act = actOf(view);
    const from = view.giver
      ? t("party.from", { name: nameOf(view, view.giver) })
      : act.source(view);
    return [from, act.hint(view) || t("party.place")].filter(Boolean).join(" · ");
  }

  override promptOutOfTurn(props: SeatProps): string {
    const { view } = props;
    const waiting = this.waitingLine(props);
    return view.you.hidden_guess && !view.objection ? `${t("party.placed")} ${waiting}` : waiting;
  }

  /** The aim is the guess if time runs out. */
  override sendsAims(view: SeatView, inOwnersHands: boolean): boolean {
    return inOwnersHands && can(view, "guess");
  }
}
