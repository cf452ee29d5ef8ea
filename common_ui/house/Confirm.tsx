import type { JSX } from "preact";
import { Sheet } from "../controls/Sheet";
import { notice, type Reply } from "../hub/failure";
import { t } from "../strings/i18n";
import { useRequestStatus } from "./useRequestStatus";

/** Something that cannot be undone, and so is asked about first. */
export interface Erasure {
  question: string;
  /** What it is about, if the question does not say. */
  subject?: string;
  warning: string;
  /** The label of the button that does it. */
  answer: string;
  /** What is said once it is done. */
  done: string;
  send: () => Promise<Reply<object>>;
  onDone?: () => void;
}

interface ConfirmProps {
  erasure: Erasure;
  onClose: () => void;
}

/** Asks before erasing. The focus starts on Cancel, so a second press of OK erases nothing. */
export function Confirm({ erasure, onClose }: ConfirmProps): JSX.Element {
  const { run, report } = useRequestStatus();
  const finish = (): string => {
    notice.show(erasure.done);
    onClose();
    erasure.onDone?.();
    return "";
  };
  return (
    <Sheet title={t("house.sure")} onClose={onClose}>
      <p class="question">{erasure.question}</p>
      {erasure.subject && <b>{erasure.subject}</b>}
      <p>
        {erasure.warning} {t("house.forGood")}
      </p>
      <div class="buttons">
        <button type="button" data-autofocus onClick={onClose}>
          {t("cancel")}
        </button>
        <button type="button" class="erase" onClick={() => run(erasure.send, finish)}>
          {erasure.answer}
        </button>
      </div>
      {report}
    </Sheet>
  );
}
