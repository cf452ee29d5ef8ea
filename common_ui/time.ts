/** The timing of the reveal. Every screen follows it, so no phone shows a result before the TV. */

import { useEffect, useState } from "preact/hooks";
import type { Connection } from "./connection";
import type { View } from "./view";

/** Milliseconds from the start of a reveal to each of its stages. */
export const REVEAL = { landed: 1300, pawns: 2000, giver: 4600, track: 6000, done: 7000 };

/** Whether the hub's clock has reached `due`. The component redraws when it does. */
export function useReached(connection: Connection, due: number, now = connection.now()): boolean {
  const [redraws, redraw] = useState(0);
  const passed = now >= due;
  useEffect(() => {
    if (passed) return;
    const timer = setTimeout(() => redraw(redraws + 1), due - connection.now());
    return () => clearTimeout(timer);
  }, [connection, due, passed, redraws]);
  return passed;
}

/** Whether this is a reveal that has reached the given stage. */
export function useRevealed(
  connection: Connection,
  view: View,
  stage: keyof typeof REVEAL,
): boolean {
  const revealing = view.phase === "reveal";
  return useReached(connection, revealing ? view.since + REVEAL[stage] : 0) && revealing;
}
