/** A cue is judged when it is sent, not key by key: keyboards replace whole words as they go. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Form } from "../../common_ui/controls";
import { explain, type Failure } from "../../common_ui/failure";
import type { Link } from "../../common_ui/link";
import { cueText, type View } from "../../common_ui/view";
import { t } from "../../common_ui/words";
import { Speak } from "../speech/Speak";

interface Props {
  link: Link;
  view: View;
  /** Correcting the latest cue, not giving a new one. */
  fixing: boolean;
  onDone: () => void;
  children: ComponentChildren;
}

export function CueForm({ link, view, fixing, onDone, children }: Props): JSX.Element {
  const [text, setText] = useState(fixing ? (view.cues[view.cues.length - 1]?.text ?? "") : "");
  const [problem, setProblem] = useState<Failure | null>(null);
  const send = async (cue: string | null, confirmed = false): Promise<void> => {
    const reply = await link.attempt({ type: fixing ? "fix_cue" : "cue", text: cue, confirmed });
    if (reply.ok) onDone();
    else setProblem(reply.error);
  };
  const type = (typed: string): void => {
    setText(typed);
    setProblem(null);
  };
  const first = view.phase === "cue2" ? view.cues[0] : undefined;

  return (
    <Form class="cue-form" onSubmit={() => void send(text)}>
      <div class="row">
        {children}
        <input
          class="grow"
          dir="auto"
          aria-label={t("cue.label")}
          placeholder={first ? t("cue.after", { cue: cueText(first) }) : t("cue.label")}
          autocomplete="off"
          autocapitalize="none"
          enterkeyhint="send"
          maxLength={200}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <button type="submit" class="main" disabled={!text.trim() || link.busy}>
          {t("cue.send")}
        </button>
      </div>
      {problem ? (
        <p class="problem" role="alert">
          {explain(problem)}
        </p>
      ) : (
        <small>{t("cue.limits")}</small>
      )}
      <div class="buttons">
        {problem?.code === "cue_doubtful" && (
          <Button onClick={() => void send(text, true)}>{t("cue.confirm")}</Button>
        )}
        {!fixing && <Speak link={link} onText={type} onProblem={setProblem} />}
        {fixing ? (
          <Button onClick={onDone}>{t("cancel")}</Button>
        ) : (
          <Button onClick={() => void send(null)}>{t("cue.said")}</Button>
        )}
        {first && <Button onClick={() => link.act({ type: "skip_cue" })}>{t("cue.skip")}</Button>}
      </div>
    </Form>
  );
}
