/** The sign that the giver is typing. It never carries what they type. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useReached } from "../view/time";
import type { Connection } from "./connection";

const SEND_EVERY_MS = 1000;
const SHOWN_MS = 3000;

/** Returns the function to call on each key. */
export function useSendTyping(connection: Connection): () => void {
  const sentAt = useRef(0);
  return () => {
    if (Date.now() - sentAt.current < SEND_EVERY_MS) return;
    sentAt.current = Date.now();
    void connection.request("typing", {});
  };
}

/** Whether the giver, or this one of several writers, has pressed a key in the last few seconds. */
export function useTyping(connection: Connection, writer?: string): boolean {
  const [until, setUntil] = useState(0);
  useEffect(
    () =>
      connection.on("typing", ({ player }) => {
        if (player === (writer ?? player)) setUntil(connection.now() + SHOWN_MS);
      }),
    [connection, writer],
  );
  return !useReached(connection, until);
}
