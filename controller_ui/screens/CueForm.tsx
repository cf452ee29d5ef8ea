/** The form for a cue. It is checked only when sent, as keyboards replace words during typing. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, CarefulButton, Form } from "../../common_ui/controls";
import { explain, type Failure } from "../../common_ui/failure";
import type { Link } from "../../common_ui/link";
import { can, cueText } from "../../common_ui/view";
import { t } from "../../common_ui/words";
import { useKept } from "../kept";
import type { PlayerView } from "../seat";
import { Speak } from "../speech/Speak";

interface Props {
  link: Link;
  view: PlayerView;
  /** The giver's colour, which stays beside the field when the keyboard is open. */
  children: ComponentChildren;
}

export function CueForm({ link, view, children }: Props): JSX.Element {
  const [text, setText] = useKept("cue", view, "", view.phase);
  const [problem, setProblem] = useState<Failure | null>(null);
  const send = async (cue: string | null, confirmed = false): Promise<void> => {
    const reply = await link.attempt({ type: "cue", text: cue, confirmed });
    if (reply.ok) setText("");
    else setProblem(reply.error);
  };
  const type = (typed: string): void => {
    setText(typed);
    setProblem(null);
  };
  const first = view.cues[0];

  return (
    <CueField
      text={text}
      problem={problem}
      busy={link.busy}
      onType={type}
      onSend={(confirmed) => void send(text, confirmed)}
      beside={children}
      hint={first && t("cue.after", { cue: cueText(first) })}
    >
      <Speak link={link} onText={type} onProblem={setProblem} />
      <Button onClick={() => void send(null)}>{t("cue.said")}</Button>
      {can(view, "skip_cue") && (
        <CarefulButton
          warning={text.trim() ? t("cue.skip.warning") : undefined}
          onClick={() => link.act({ type: "skip_cue" })}
        >
          {t("cue.skip")}
        </CarefulButton>
      )}
    </CueField>
  );
}

interface FieldProps {
  text: string;
  problem: Failure | null;
  busy: boolean;
  onType: (text: string) => void;
  onSend: (confirmed: boolean) => void;
  beside?: ComponentChildren;
  hint?: string;
  /** Further buttons, to go under the field. */
  children: ComponentChildren;
}

/** The field, its Send button and the referee's answer. In a sheet, it takes the focus. */
export function CueField(props: FieldProps): JSX.Element {
  const { text, problem, busy, onType, onSend, beside, hint, children } = props;
  return (
    <Form class="cue-form" onSubmit={() => onSend(false)}>
      <div class="row">
        {beside}
        <input
          class="grow"
          dir="auto"
          aria-label={t("cue.label")}
          placeholder={t("cue.label")}
          autocomplete="off"
          autocapitalize="none"
          enterkeyhint="send"
          data-autofocus
          maxLength={200}
          value={text}
          onInput={(event) => onType(event.currentTarget.value)}
        />
        <button type="submit" class="main" disabled={!text.trim() || busy}>
          {t("cue.send")}
        </button>
      </div>
      {problem ? (
        <p class="problem" role="alert">
          {explain(problem)}
        </p>
      ) : (
        <small>
          {hint} {t("cue.limits")}
        </small>
      )}
      <div class="buttons">
        {problem?.code === "cue_doubtful" && (
          <Button onClick={() => onSend(true)}>{t("cue.confirm")}</Button>
        )}
        {children}
      </div>
    </Form>
  );
}
