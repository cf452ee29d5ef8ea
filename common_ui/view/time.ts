import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../hub/connection";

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
