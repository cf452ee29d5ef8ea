/**
 * The sheets for correcting the latest cue, typing in one that was said aloud, and translating one.
 * The game goes on behind a sheet, so each remembers which cue it was opened for.
 */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button, Choice, languageChoices } from "../../common_ui/controls/controls";
import { explain, type Failure, notice } from "../../common_ui/hub/failure";
import type { Action } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { isGuessing } from "../../common_ui/view/view";
import type { CuePage, PhoneProps } from "../room/Screen";
import { useRoundState } from "../round/roundState";
import { isGiver, type SeatView } from "../seats/seat";
import { CueField } from "./CueForm";
import { cuesOf, languageName, latestCue, proposedEdit, readersOf } from "./Cues";

export function FixCue(props: PhoneProps): JSX.Element {
  const [opened] = useState(props.view);
  const cue = latestCue(opened)?.text ?? "";
  return (
    <>
      <p>{t("cue.fix.limits")}</p>
      <SheetForm
        {...props}
        name="fix"
        draft={useRoundState("fix", opened, cue, `${opened.phase} ${cue}`)}
        isCurrent={isSameCue(props.view, opened)}
      >
        {/* On a shared phone the giver has no screen of their own to see the meanings on. */}
        {!isGiver(props.view) && isGuessing(props.view) && props.seats.whoCan("explain_cue") && (
          <Button onClick={() => props.open("explain")}>{t("cue.explain")}</Button>
        )}
      </SheetForm>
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

/** A meaning is for one language. The sheet goes on to the next that has none, and then closes. */
export function ExplainCue(props: PhoneProps): JSX.Element {
  const { seats, view, open } = props;
  const [opened] = useState(view);
  const isCurrent = isSameCue(view, opened);
  const cue = latestCue(isCurrent ? view : opened);
  const choices = readersOf(cue).filter((code) => !cue?.typed?.includes(code));
  const proposed = proposedEdit(props);
  const [language, setLanguage] = useState(proposed?.language ?? choices[0] ?? "");
  const meaning = cue?.meanings?.[language];
  const words = { cue: cue?.text ?? "", language: languageName(language), meaning: meaning ?? "" };
  const goOn = (): void => {
    const next = cue?.unexplained?.find((code) => code !== language);
    if (next) setLanguage(next);
    else open(null);
  };
  return (
    <>
      {choices.length > 1 && proposed?.state !== "waiting" && (
        <Choice
          label={t("meanings.language")}
          value={language}
          onChange={setLanguage}
          from={languageChoices().filter(([code]) => choices.includes(code))}
        />
      )}
      <p aria-live="polite">{t(meaning ? "meanings.replace" : "meanings.ask", words)}</p>
      <SheetForm
        {...props}
        key={language}
        name="explain"
        cue={cuesOf(opened).length}
        language={language}
        draft={useRoundState("explain", opened, "", ` ${language} ${latestCue(opened)?.text}`)}
        label={t("cue.explain.label")}
        isCurrent={isCurrent}
        onDone={goOn}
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
  /** The one that a meaning is for. */
  language?: string;
  draft: [string, (text: string) => void];
  label?: string;
  /** Whether the game is still where it was when the sheet opened. */
  isCurrent: boolean;
  /** What follows once the hub has the words, if the sheet is not simply to close. */
  onDone?: () => void;
  /** Further buttons. */
  children?: ComponentChildren;
}

function SheetForm(props: FormProps): JSX.Element {
  const { seats, view, open, name, cue, language, draft, label, isCurrent, onDone, children } =
    props;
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
  const proposal =
    edit?.kind === `${name}_cue` && (edit.language ?? language) === language ? edit : undefined;
  const [isSent, setSent] = useState(!!proposal);
  const [struckBefore] = useState(countStruck(view));
  // With a presenter the sheet stays until the host has approved. It must not outlast a struck cue.
  const isDone = (isSent && !proposal) || countStruck(view) > struckBefore;
  useLayoutEffect(() => {
    if (isDone && onDone) onDone();
    else if (isDone) open(null);
  }, [isDone]);
  const giver = isCurrent ? seats.whoCan(`${name}_cue`)?.connection : undefined;
  const send = async (confirmed: boolean): Promise<void> => {
    const action = { type: `${name}_cue`, cue, language, text, confirmed };
    const reply = await giver?.send(action as Action);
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
