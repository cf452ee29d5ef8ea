/** The captain types in a cue that somebody else said aloud, so that the recap and the book have it. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Choice } from "../../common_ui/controls/controls";
import { type Failure, notice } from "../../common_ui/hub/failure";
import type { WriteCueAction } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { isAloud } from "../../common_ui/view/cues";
import { can, nameOf } from "../../common_ui/view/view";
import { proposedCue } from "../approval/OwnCue";
import { phoneModeOf } from "../modes";
import type { PhoneProps } from "../room/Screen";
import { CueField } from "./CueForm";

interface SpokenCue {
  label: string;
  fields: Pick<WriteCueAction, "cue" | "team">;
}

/** The cues said aloud that the captain has heard. A giver on this phone has a way of their own. */
function spokenCues({ seats, view, captain }: PhoneProps): SpokenCue[] {
  if (!captain || !can(captain.view, "write_cue")) return [];
  const spoken: SpokenCue[] = [];
  for (const { giver, cues, address } of phoneModeOf(view).cuesHeard(view)) {
    for (const [index, cue] of cues.entries()) {
      if (!isAloud(cue) || seats.ids.includes(giver ?? "")) continue;
      const label = t(index ? "writeIn.second" : "writeIn.first", { name: nameOf(view, giver) });
      spoken.push({ label, fields: { ...address, cue: index + 1 } });
    }
  }
  return spoken;
}

export function WriteInButton(props: PhoneProps): JSX.Element | null {
  if (!spokenCues(props).length) return null;
  return <Button onClick={() => props.open("writeIn")}>{t("writeIn.open")}</Button>;
}

/** It stays open until every such cue is in, or the round is over. */
export function WriteIn(props: PhoneProps): JSX.Element | null {
  const { view, captain, open } = props;
  const [round] = useState(view.round);
  const [label, choose] = useState("");
  const all = view.round === round ? spokenCues(props) : [];
  const chosen = all.find((one) => one.label === label) ?? all[0];
  useLayoutEffect(() => {
    if (view.round !== round) notice.show(t("error.write_closed"));
    if (!chosen) open(null);
  }, [!chosen]);
  if (!chosen || !captain) return null;
  return (
    <>
      <Choice
        label={t("writeIn.which")}
        value={chosen.label}
        from={all.map((one): [string, string] => [one.label, one.label])}
        onChange={choose}
      />
      <Field key={chosen.label} {...props} connection={captain.connection} spoken={chosen} />
    </>
  );
}

function Field(props: PhoneProps & { spoken: SpokenCue }): JSX.Element {
  const { connection, view, spoken, open } = props;
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<Failure | null>(null);
  const send = async (confirmed: boolean): Promise<void> => {
    const reply = await connection.send({ type: "write_cue", ...spoken.fields, text, confirmed });
    if (!reply.ok) setProblem(reply.error);
  };
  const proposal = proposedCue(view);
  return (
    <CueField
      name="write"
      label={spoken.label}
      text={text}
      problem={problem}
      proposal={proposal?.kind === "write_cue" ? proposal : undefined}
      busy={connection.busy}
      onType={(typed) => {
        setText(typed);
        setProblem(null);
      }}
      onSend={(confirmed) => void send(confirmed)}
    >
      <Button onClick={() => open(null)}>{t("cancel")}</Button>
    </CueField>
  );
}
