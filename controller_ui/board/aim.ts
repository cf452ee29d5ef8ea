/**
 * Tells the hub which cell is being considered. It is throttled, but the last cell is always sent.
 */

import { useEffect, useRef } from "preact/hooks";
import type { Connection } from "../../common_ui/hub/connection";
import type { Finger } from "./finger";

const AIM_EVERY_MS = 80;

/** `occasion` is null while no aim is wanted. When it changes, the cell is sent again. */
export function useAim(
  connection: Connection,
  occasion: string | null,
  finger: Finger,
  chosen: string | null,
): void {
  const sentAt = useRef(0);
  useEffect(() => {
    if (occasion === null) return;
    let [timer, cell] = [0, chosen];
    const send = (): void => {
      timer = 0;
      if (!cell) return;
      sentAt.current = Date.now();
      connection.sendAim(cell);
    };
    const sendSoon = (): void => {
      cell = finger.hovered ?? cell;
      timer ||= setTimeout(send, Math.max(0, sentAt.current + AIM_EVERY_MS - Date.now()));
    };
    const unsubscribe = finger.subscribe(sendSoon);
    sendSoon();
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [connection, occasion, finger, chosen]);
}
