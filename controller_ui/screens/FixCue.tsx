/** The sheets for correcting the latest cue, and for typing in one that was said aloud. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../common_ui/controls";
import type { Failure } from "../../common_ui/failure";
import { t } from "../../common_ui/i18n";
import type { View } from "../../common_ui/view";
import type { PhoneProps } from "../props";
import { useRoundState } from "../roundState";
import { CueField } from "./CueForm";

export function FixCue({ seats, view, open }: PhoneProps): JSX.Element {
  // The game goes on behind this sheet, so it remembers which cue it was opened for.
  const [opened] = useState(view);
  const cue = opened.cues[opened.cues.length - 1]?.text ?? "";
  const [text, setText] = useRoundState("fix", opened, cue, `${opened.phase} ${cue}`);
  const [refusal, setRefusal] = useState<Failure | null>(null);
  const sameCue = view.round === opened.round && view.phase === opened.phase;
  const giver = sameCue ? seats.whoCan("fix_cue")?.connection : undefined;

  const send = async (confirmed: boolean): Promise<void> => {
    const reply = await giver?.send({ type: "fix_cue", text, confirmed });
    if (reply?.ok) open(null);
    else if (reply) setRefusal(reply.error);
  };
  const type = (typed: string): void => {
    setText(typed);
    setRefusal(null);
  };
  return (
    <CueField
      text={text}
      problem={giver ? refusal : whyClosed(view, sameCue)}
      busy={!giver || giver.busy}
      onType={type}
      onSend={(confirmed) => void send(confirmed)}
    >
      <Button onClick={() => open(null)}>{t("cancel")}</Button>
    </CueField>
  );
}

export function WriteCue({ seats, view, open }: PhoneProps): JSX.Element {
  const [opened] = useState(view);
  const cue = opened.cues.findIndex(({ text }) => text === null) + 1;
  const [text, setText] = useRoundState("write", opened, "", ` ${cue}`);
  const [refusal, setRefusal] = useState<Failure | null>(null);
  const sameRound = view.game === opened.game && view.round === opened.round;
  const giver = sameRound ? seats.whoCan("write_cue")?.connection : undefined;

  const send = async (confirmed: boolean): Promise<void> => {
    const reply = await giver?.send({ type: "write_cue", cue, text, confirmed });
    if (reply?.ok) open(null);
    else if (reply) setRefusal(reply.error);
  };
  const type = (typed: string): void => {
    setText(typed);
    setRefusal(null);
  };
  const onHold = sameRound && (view.paused || view.needed > 0 || view.objection);
  const closed = onHold ? whyClosed(view, true) : { code: "write_closed", params: {} };
  return (
    <>
      <p>{t(cue === 1 ? "cue.write.first" : "cue.write.second")}</p>
      <CueField
        text={text}
        problem={giver ? refusal : closed}
        busy={!giver || giver.busy}
        onType={type}
        onSend={(confirmed) => void send(confirmed)}
      >
        <Button onClick={() => open(null)}>{t("cancel")}</Button>
      </CueField>
    </>
  );
}

function whyClosed(view: View, sameCue: boolean): Failure {
  const params = { min: view.rules.min_players };
  if (sameCue && view.paused) return { code: "paused", params };
  if (sameCue && view.needed) return { code: "need_players", params };
  return { code: sameCue && view.objection ? "objection_open" : "fix_too_late", params };
}
