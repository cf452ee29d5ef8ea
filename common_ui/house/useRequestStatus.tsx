import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { explain, type Reply } from "../hub/failure";
import { t, tIfKnown } from "../strings/i18n";

export interface RequestStatus {
  /** Sends a request, unless one is under way. `onDone` returns what to say of its success. */
  run: <T>(send: () => Promise<Reply<T>>, onDone: (answer: T) => string) => Promise<void>;
  /** Says that the request is under way, or how it went. It stays until the next one. */
  report: JSX.Element;
}

/** An owner's request about the house. It is never resent unasked, since it may erase something. */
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
