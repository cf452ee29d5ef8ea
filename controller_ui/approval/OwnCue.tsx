/** With a presenter a cue goes to the host first, and so does a correction or a translation. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../common_ui/controls/controls";
import { Fit } from "../../common_ui/pieces/Fit";
import type { ProposalView } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import type { SeatView } from "../seats/seat";
import "./approval.css";

export const proposedCue = ({ you }: SeatView): ProposalView | undefined =>
  you.proposals?.find(({ kind }) => kind !== "name");

/** What the field says once the host has sent its words back. */
export const rejectionLine = (proposal: ProposalView | undefined): string =>
  proposal?.state === "rejected" ? t("cue.rejected", { text: proposal.text }) : "";

interface Props {
  proposal: ProposalView | undefined;
  onChange: (text: string) => void;
  /** The field in which the words are typed. */
  children: ComponentChildren;
}

/** Words that wait for the host take their field's place, unless their writer asks for it back. */
export function UnlessWaiting({ proposal, onChange, children }: Props): JSX.Element {
  const [changing, setChanging] = useState<number | null>(null);
  if (proposal?.state !== "waiting" || changing === proposal.id) return <>{children}</>;
  const change = (): void => {
    setChanging(proposal.id);
    onChange(proposal.text);
  };
  return (
    <div class="awaiting">
      <Fit>
        <bdi>{proposal.text}</bdi>
      </Fit>
      <small role="status">{t("cue.waiting.hint")}</small>
      <Button onClick={change}>{t("cue.change")}</Button>
    </div>
  );
}
