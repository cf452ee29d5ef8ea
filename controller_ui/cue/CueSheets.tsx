/**
 * The sheets for correcting the latest cue, typing in one that was said aloud, and translating one.
 * The game goes on behind a sheet, so each remembers which cue it was opened for.
 */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../common_ui/controls/controls";
import type { Connection } from "../../common_ui/hub/connection";
import type { Failure } from "../../common_ui/hub/failure";
import type { Action } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import type { View } from "../../common_ui/view/view";
import type { PhoneProps } from "../room/Screen";
import { useRoundState } from "../round/roundState";
import { CueField } from "./CueForm";
import { untranslated } from "./Cues";

export function FixCue({ seats, view, open }: PhoneProps): JSX.Element {
  const [opened] = useState(view);
  const cue = opened.cues[opened.cues.length - 1]?.text ?? "";
  const sameCue = view.round === opened.round && view.phase === opened.phase;
  return (
    <SheetForm
      name="fix"
      draft={useRoundState("fix", opened, cue, `${opened.phase} ${cue}`)}
      giver={sameCue ? seats.whoCan("fix_cue")?.connection : undefined}
      action={(text, confirmed) => ({ type: "fix_cue", text, confirmed })}
      whyClosed={whyClosed(view, sameCue, "fix_too_late")}
      onClose={() => open(null)}
    />
  );
}

export function WriteCue({ seats, view, open }: PhoneProps): JSX.Element {
  const [opened] = useState(view);
  const cue = opened.cues.findIndex(({ text }) => text === null) + 1;
  const sameRound = view.game === opened.game && view.round === opened.round;
  return (
    <>
      <p>{t(cue === 1 ? "cue.write.first" : "cue.write.second")}</p>
      <SheetForm
        name="write"
        draft={useRoundState("write", opened, "", ` ${cue}`)}
        giver={sameRound ? seats.whoCan("write_cue")?.connection : undefined}
        action={(text, confirmed) => ({ type: "write_cue", cue, text, confirmed })}
        whyClosed={whyClosed(view, sameRound, "write_closed")}
        onClose={() => open(null)}
      />
    </>
  );
}

export function ExplainCue({ seats, view, open }: PhoneProps): JSX.Element {
  const [opened] = useState(view);
  const [cue, words] = [opened.cues.length, untranslated(opened)];
  const sameCue = view.round === opened.round && view.phase === opened.phase;
  return (
    <>
      <p>{t("cue.explain.ask", words)}</p>
      <SheetForm
        name="explain"
        draft={useRoundState("explain", opened, "", ` ${words.cue}`)}
        label={t("cue.explain.label")}
        giver={sameCue ? seats.whoCan("explain_cue")?.connection : undefined}
        action={(text, confirmed) => ({ type: "explain_cue", cue, text, confirmed })}
        whyClosed={whyClosed(view, sameCue, "explain_closed")}
        onClose={() => open(null)}
      >
        {/* A misspelt word has no translation either. */}
        {sameCue && seats.whoCan("fix_cue") && (
          <Button onClick={() => open("fix")}>{t("cue.fix")}</Button>
        )}
      </SheetForm>
    </>
  );
}

interface FormProps {
  name: string;
  draft: [string, (text: string) => void];
  label?: string;
  /** The giver's connection, for as long as the action is open. */
  giver: Connection | undefined;
  action: (text: string, confirmed: boolean) => Action;
  whyClosed: Failure;
  onClose: () => void;
  /** Further buttons. */
  children?: ComponentChildren;
}

function SheetForm(props: FormProps): JSX.Element {
  const { name, draft, label, giver, action, whyClosed, onClose, children } = props;
  const [text, setText] = draft;
  const [refusal, setRefusal] = useState<Failure | null>(null);
  const send = async (confirmed: boolean): Promise<void> => {
    const reply = await giver?.send(action(text, confirmed));
    if (reply?.ok) onClose();
    else if (reply) setRefusal(reply.error);
  };
  const type = (typed: string): void => {
    setText(typed);
    setRefusal(null);
  };
  return (
    <CueField
      name={name}
      text={text}
      label={label}
      problem={giver ? refusal : whyClosed}
      busy={!giver || giver.busy}
      onType={type}
      onSend={(confirmed) => void send(confirmed)}
    >
      {children}
      <Button onClick={onClose}>{t("cancel")}</Button>
    </CueField>
  );
}

/** Either the game is on hold, and the sheet will work again, or it is too late. */
function whyClosed(view: View, sameCue: boolean, tooLate: string): Failure {
  const params = { min: view.rules.min_players };
  if (sameCue && view.paused) return { code: "paused", params };
  if (sameCue && view.needed) return { code: "need_players", params };
  return { code: sameCue && view.objection ? "objection_open" : tooLate, params };
}
