/** Correcting the latest cue. It shows no secret, so a shared phone offers it to whoever holds it. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../common_ui/controls";
import type { Failure } from "../../common_ui/failure";
import { t } from "../../common_ui/words";
import { useKept } from "../kept";
import type { Playing } from "../playing";
import type { Seats } from "../seats";
import { CueField } from "./CueForm";

export function canFixCue(seats: Seats): boolean {
  return seats.inside.some(({ view }) => view?.can_fix_cue && view.giver === view.you.id);
}

export function FixCueButton({ open }: Pick<Playing, "open">): JSX.Element {
  return (
    <Button kind="quiet" onClick={() => open("fix")}>
      {t("cue.fix")}
    </Button>
  );
}

export function FixCue({ seats, link, view, open }: Playing): JSX.Element {
  // The game goes on behind this sheet, so it remembers which cue it was opened for.
  const [opened] = useState(view);
  const cue = opened.cues[opened.cues.length - 1]?.text ?? "";
  const [text, setText] = useKept("fix", opened, cue, `${opened.phase} ${cue}`);
  const [refusal, setRefusal] = useState<Failure | null>(null);
  const giver = seats.holding(view.giver)?.link ?? link;
  const sameCue = view.round === opened.round && view.phase === opened.phase;
  const tooLate = !sameCue || !canFixCue(seats);
  const why = sameCue && view.objection ? "objection_open" : "fix_too_late";

  const send = async (confirmed: boolean): Promise<void> => {
    const reply = await giver.attempt({ type: "fix_cue", text, confirmed });
    if (reply.ok) open(null);
    else setRefusal(reply.error);
  };
  const type = (typed: string): void => {
    setText(typed);
    setRefusal(null);
  };
  return (
    <CueField
      text={text}
      problem={tooLate ? { code: why, params: {} } : refusal}
      busy={tooLate || giver.busy}
      onType={type}
      onSend={(confirmed) => void send(confirmed)}
    >
      <Button onClick={() => open(null)}>{t("cancel")}</Button>
    </CueField>
  );
}
