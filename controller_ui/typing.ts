/** The sign that the giver is typing. It never carries what they type. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Connection, RoomProps } from "../common_ui/hub/connection";
import { useReached } from "../common_ui/view/time";
import { phonesAreTheTv } from "../common_ui/view/view";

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

export function useGiverIsTyping({ connection, view }: RoomProps): boolean {
  const [until, setUntil] = useState(0);
  useEffect(
    () => connection.on("typing", () => setUntil(connection.now() + SHOWN_MS)),
    [connection],
  );
  const stopped = useReached(connection, until);
  const cueIsDue = view.phase === "cue1" || view.phase === "cue2";
  return !stopped && cueIsDue && phonesAreTheTv(view);
}
