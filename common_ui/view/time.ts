/** Hooks that redraw a component as the hub's clock moves on. */

import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../hub/connection";

/** Whether the hub's clock has reached `due`. The component redraws when it does. */
export function useReached(connection: Connection, due: number, now = connection.now()): boolean {
  const [redraws, redraw] = useState(0);
  const passed = now >= due;
  useEffect(() => {
    if (passed || !Number.isFinite(due)) return;
    const timer = setTimeout(() => redraw(redraws + 1), due - connection.now());
    return () => clearTimeout(timer);
  }, [connection, due, passed, redraws]);
  return passed;
}

/** The time on the hub's clock. The component redraws as each of these times is reached. */
export function useBeats(connection: Connection, beats: (number | null)[]): number {
  const now = connection.now();
  const coming = beats.filter((beat): beat is number => beat !== null && beat > now);
  useReached(connection, coming.length ? Math.min(...coming) : 0, now);
  return now;
}

const TICK_MS = 250;

/** The time on the hub's clock. The component redraws four times a second while it is `running`. */
export function useTicking(connection: Connection, running: boolean): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => redraw(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  return connection.now();
}
