/**
 * The sheets for correcting the latest cue, typing in one that was said aloud, and translating one.
 * The game goes on behind a sheet, so each remembers which cue it was opened for.
 */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../common_ui/controls/controls";
import { explain, type Failure, notice } from "../../common_ui/hub/failure";
import type { Action } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { isGuessing } from "../../common_ui/view/view";
import type { CuePage, PhoneProps } from "../room/Screen";
import { useRoundState } from "../round/roundState";
import { isGiver, type SeatView } from "../seats/seat";
import { CueField } from "./CueForm";
import { cuesOf, proposedEdit, untranslated } from "./Cues";

export function FixCue(props: PhoneProps): JSX.Element {
  const [opened] = useState(props.view);
  const cue = cuesOf(opened).slice(-1)[0]?.text ?? "";
  return (
    <>
      <p>{t("cue.fix.limits")}</p>
      <SheetForm
        {...props}
        name="fix"
        draft={useRoundState("fix", opened, cue, `${opened.phase} ${cue}`)}
        isCurrent={isSameCue(props.view, opened)}
      />
    </>
  );
}

export function WriteCue(props: PhoneProps): JSX.Element {
  const [opened] = useState(props.view);
  const cue = opened.cues.findIndex(({ text, struck }) => text === null && !struck) + 1;
  return (
    <>
      <p>{t(cue === 1 ? "cue.write.first" : "cue.write.second")}</p>
      <SheetForm
        {...props}
        name="write"
        cue={cue}
        draft={useRoundState("write", opened, "", ` ${cue}`)}
        isCurrent={props.view.game === opened.game && props.view.round === opened.round}
      />
    </>
  );
}

export function ExplainCue(props: PhoneProps): JSX.Element {
  const { seats, view, open } = props;
  const [opened] = useState(view);
  const [words, isCurrent] = [untranslated(opened), isSameCue(view, opened)];
  return (
    <>
      <p>{t("cue.explain.ask", words)}</p>
      <SheetForm
        {...props}
        name="explain"
        cue={cuesOf(opened).length}
        draft={useRoundState("explain", opened, "", ` ${words.cue}`)}
        label={t("cue.explain.label")}
        isCurrent={isCurrent}
      >
        {/* A misspelt word has no translation either. */}
        {isCurrent && seats.whoCan("fix_cue") && (
          <Button onClick={() => open("fix")}>{t("cue.fix")}</Button>
        )}
      </SheetForm>
    </>
  );
}

/** A cue that was written with everybody else's is the same one when it is played next. */
function isSameCue(view: SeatView, opened: SeatView): boolean {
  const isPlayedNext = !!opened.you.cue && isGiver(view) && isGuessing(view);
  return view.round === opened.round && (view.phase === opened.phase || isPlayedNext);
}

const countStruck = (view: SeatView): number => cuesOf(view).filter(({ struck }) => struck).length;

const TOO_LATE = { fix: "fix_too_late", write: "write_closed", explain: "explain_closed" };

interface FormProps extends PhoneProps {
  name: CuePage;
  /** The cue's number. Only the latest cue can be fixed, so that needs none. */
  cue?: number;
  draft: [string, (text: string) => void];
  label?: string;
  /** Whether the game is still where it was when the sheet opened. */
  isCurrent: boolean;
  /** Further buttons. */
  children?: ComponentChildren;
}

function SheetForm(props: FormProps): JSX.Element {
  const { seats, view, open, name, cue, draft, label, isCurrent, children } = props;
  const [text, setText] = draft;
  const [refusal, setRefusal] = useState<Failure | null>(null);
  const [wasUnplayed] = useState(!!view.you.cue);
  const isInTheWay = !isCurrent && !!view.act; // the next round does not wait for it to be closed
  useEffect(() => {
    if (!isInTheWay) return;
    notice.show(wasUnplayed && isGuessing(view) ? t("cue.editLater") : explain(whyClosed(props)));
    open(null);
  }, [isInTheWay]);
  const edit = proposedEdit(props);
  const proposal = edit?.kind === `${name}_cue` ? edit : undefined;
  const [isSent, setSent] = useState(!!proposal);
  const [struckBefore] = useState(countStruck(view));
  // With a presenter the sheet stays until the host has approved. It must not outlast a struck cue.
  const isDone = (isSent && !proposal) || countStruck(view) > struckBefore;
  useLayoutEffect(() => {
    if (isDone) open(null);
  }, [isDone]);
  const giver = isCurrent ? seats.whoCan(`${name}_cue`)?.connection : undefined;
  const send = async (confirmed: boolean): Promise<void> => {
    const reply = await giver?.send({ type: `${name}_cue`, cue, text, confirmed } as Action);
    if (reply?.ok) setSent(true);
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
      proposal={proposal}
      problem={giver ? refusal : whyClosed(props)}
      busy={!giver || giver.busy}
      onType={type}
      onSend={(confirmed) => void send(confirmed)}
    >
      {children}
      <Button onClick={() => open(null)}>{t("cancel")}</Button>
    </CueField>
  );
}

/** Either the game is on hold, and the sheet will work again, or it is too late. */
function whyClosed({ view, name, isCurrent }: FormProps): Failure {
  const params = { min: view.rules.min_players };
  if (isCurrent && view.paused) return { code: "paused", params };
  if (isCurrent && view.needed) return { code: "need_players", params };
  return { code: isCurrent && view.objection ? "objection_open" : TOO_LATE[name], params };
}
