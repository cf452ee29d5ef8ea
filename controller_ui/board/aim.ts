/**
 * Tells the TV which cell is being considered. It is throttled, but the last cell is always sent.
 */

import { useEffect, useRef } from "preact/hooks";
import type { Link } from "../../common_ui/link";
import type { Finger } from "./finger";

const AIM_EVERY_MS = 80;

export function useAim(link: Link, inTurn: boolean, finger: Finger, chosen: string | null): void {
  const sentAt = useRef(0);
  useEffect(() => {
    if (!inTurn) return;
    let [timer, cell] = [0, chosen];
    const send = (): void => {
      timer = 0;
      if (!cell) return;
      sentAt.current = Date.now();
      link.sendAim(cell);
    };
    const sendSoon = (): void => {
      cell = finger.passing ?? cell;
      timer ||= setTimeout(send, Math.max(0, sentAt.current + AIM_EVERY_MS - Date.now()));
    };
    const unsubscribe = finger.subscribe(sendSoon);
    sendSoon();
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [link, inTurn, finger, chosen]);
}
