/** An owner's requests about the house: how each one went, and the question before an erasure. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Sheet } from "../controls/Sheet";
import { explain, notice, type Reply } from "../hub/failure";
import { t, tIfKnown } from "../strings/i18n";

export interface RequestStatus {
  /** Sends a request, unless one is under way. `onDone` returns what to say of its success. */
  run: <T>(send: () => Promise<Reply<T>>, onDone: (answer: T) => string) => Promise<void>;
  /** Says that the request is under way, or how it went. It stays until the next one. */
  report: JSX.Element;
}

/** A request is never resent unasked, since it may erase something. */
export function useRequestStatus(): RequestStatus {
  const busy = useRef(false);
  const [{ text, failed }, say] = useState({ text: "", failed: false });
  const run: RequestStatus["run"] = async (send, onDone) => {
    if (busy.current) return;
    busy.current = true;
    say({ text: t("house.working"), failed: false });
    const reply = await send();
    busy.current = false;
    if (reply.ok) return say({ text: onDone(reply), failed: false });
    // Some refusals mean something else here than in a game.
    const text = tIfKnown(`house.error.${reply.error.code}`) ?? explain(reply.error);
    say({ text, failed: true });
  };
  const report = (
    <p class={failed ? "report problem" : "report"} role="status">
      {text}
    </p>
  );
  return { run, report };
}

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
    <Sheet title="house.sure" onClose={onClose}>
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
