/** The form for a cue. It is checked only when sent, as keyboards replace words during typing. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ConfirmButton } from "../../common_ui/controls/ConfirmButton";
import { Button, Form, Problem } from "../../common_ui/controls/controls";
import { explain, type Failure } from "../../common_ui/hub/failure";
import { useSendTyping } from "../../common_ui/hub/typing";
import type { ProposalView } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { can } from "../../common_ui/view/view";
import { proposedCue, rejectionLine, UnlessWaiting } from "../approval/OwnCue";
import { phoneModeOf } from "../modes";
import { Say } from "../readToMe/narrator";
import { Picture } from "../readToMe/pictures";
import { isAlone } from "../room/alone";
import { useRoundState } from "../round/roundState";
import type { SeatProps } from "../seats/seat";
import { canSpeak, HeardChoices, Speak, withoutTyping } from "../speech/Speak";
import "./CueForm.css";

/** Its children are further buttons. */
export function CueForm(props: SeatProps & { children?: ComponentChildren }): JSX.Element {
  const { connection, view, children } = props;
  const [text, setText] = useRoundState("cue", view, "", view.phase);
  const [problem, setProblem] = useState<Failure | null>(null);
  const send = async (cue: string | null, confirmed = false): Promise<void> => {
    const reply = await connection.send({ type: "cue", text: cue, confirmed });
    if (reply.ok) setText("");
    else setProblem(reply.error);
  };
  const type = (typed: string): void => {
    setText(typed);
    setProblem(null);
  };
  const [choices, setChoices] = useState<string[]>([]);
  const hear = (heard: string[]): void => {
    setChoices(heard);
    type(heard[0] ?? "");
  };
  const sendTyping = useSendTyping(connection);
  const first = view.cues[0]?.text;
  const proposal = proposedCue(view);
  const maySayIt = !isAlone(view) && !view.options.presenter;
  const saidIt = phoneModeOf(view).spokenCueLabel();

  return (
    <CueField
      name="cue"
      proposal={proposal?.kind === "cue" ? proposal : undefined}
      text={text}
      problem={problem}
      busy={connection.busy}
      onType={(typed) => {
        type(typed);
        setChoices([]);
        sendTyping();
      }}
      onSend={(confirmed) => void send(text, confirmed)}
      hint={first ? t("cue.after", { cue: first }) : withoutTyping(connection)}
      offer={<HeardChoices choices={choices} text={text} onChoose={type} />}
    >
      {!choices.length && (
        <>
          <Say text={!view.cues.length && t("cue.limits")} />
          <Say text={t("read.how.emoji")} />
          <Say text={maySayIt && t("read.how.aloud", { label: saidIt })} />
          <Say text={canSpeak(connection) && t("read.how.speak")} />
        </>
      )}
      <Speak connection={connection} onHeard={hear} onProblem={setProblem} />
      {maySayIt && (
        <Button onClick={() => void send(null)}>
          <Picture of="bubble" />
          {saidIt}
        </Button>
      )}
      {can(view, "skip_cue") && (
        <ConfirmButton
          warning={text.trim() ? t("cue.skip.warning") : undefined}
          onClick={() => connection.act({ type: "skip_cue" })}
        >
          <Picture of="skip" />
          {phoneModeOf(view).skipCueLabel()}
        </ConfirmButton>
      )}
      <Decline connection={connection} view={view} />
      {children}
    </CueField>
  );
}

/** In a crowd the giver is drawn by lot, and may hand the round to somebody else. */
export function Decline({ connection, view }: SeatProps): JSX.Element | null {
  if (!can(view, "decline")) return null;
  return (
    <ConfirmButton
      warning={t("pick.decline.warning")}
      onClick={() => connection.act({ type: "decline" })}
    >
      <Picture of="cross" />
      {t("pick.decline")}
    </ConfirmButton>
  );
}

interface FieldProps {
  name: string;
  text: string;
  problem: Failure | null;
  /** What was last sent from this field, if the host has yet to approve it or has refused. */
  proposal: ProposalView | undefined;
  busy: boolean;
  onType: (text: string) => void;
  onSend: (confirmed: boolean) => void;
  hint?: string;
  label?: string;
  /** Words to choose from, which go right under the field. */
  offer?: ComponentChildren;
  /** Further buttons, to go under the field. */
  children: ComponentChildren;
}

/** The refused words would give the colour away, so no refusal that quotes them is read out. */
function spokenRefusal(problem: Failure | null): string {
  if (!problem) return t("read.cue.rejected");
  if (problem.code === "cue_colour") return t("read.cue.colour");
  if (problem.code === "cue_doubtful") return t("read.cue.doubtful");
  const complaint = explain(problem);
  const quotes = Object.values(problem.params).some(
    (value) => typeof value === "string" && complaint.includes(value),
  );
  return quotes ? t("read.cue.refused") : complaint;
}

/** The field, its Send button and the referee's answer. In a sheet, it takes the focus. */
export function CueField(props: FieldProps): JSX.Element {
  const { text, problem, busy, onType, onSend, hint, label = t("cue.label"), children } = props;
  const complaint = problem ? explain(problem) : rejectionLine(props.proposal);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // The page shrinks when the keyboard comes up, and the board could push the field out of sight.
    const keepInSight = (): void => {
      if (document.activeElement === field.current)
        field.current?.scrollIntoView({ block: "nearest" });
    };
    window.visualViewport?.addEventListener("resize", keepInSight);
    return () => window.visualViewport?.removeEventListener("resize", keepInSight);
  }, []);
  return (
    <UnlessWaiting proposal={props.proposal} onChange={onType}>
      <Form class="cue-form" onSubmit={() => onSend(false)}>
        <div class="row">
          <input
            ref={field}
            name={props.name}
            class="grow"
            dir="auto"
            aria-label={label}
            placeholder={label}
            autocomplete="off"
            autocapitalize="none"
            enterkeyhint="send"
            data-autofocus
            maxLength={200}
            value={text}
            onInput={(event) => onType(event.currentTarget.value)}
          />
          <Picture of="smiley" />
          <button type="submit" class="main" disabled={!text.trim() || busy}>
            <Picture of="tick" />
            {t("cue.send")}
          </button>
        </div>
        {props.offer}
        <Say text={complaint && spokenRefusal(problem)} />
        {complaint ? (
          <Problem>{complaint}</Problem>
        ) : (
          <small>
            {hint} {t("cue.limits")}
          </small>
        )}
        <div class="buttons">
          {problem?.code === "cue_doubtful" && (
            <Button onClick={() => onSend(true)}>
              <Picture of="arrow" />
              {t("cue.confirm")}
            </Button>
          )}
          {children}
        </div>
      </Form>
    </UnlessWaiting>
  );
}
