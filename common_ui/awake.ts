/** Keeps the screen on. Plain http has no Wake Lock, so there NoSleep plays a tiny silent video. */

import { useEffect, useState } from "preact/hooks";
import type * as late from "./nosleep";

export function useAwake(wanted: boolean): void {
  const [code, setCode] = useState<typeof late | null>(null);
  useEffect(() => {
    if (wanted) import(LATE.nosleep).then(setCode, () => {}); // without it the screen may dim
  }, [wanted]);
  useEffect(() => {
    if (!wanted || !code) return;
    let holding = false;
    // Browsers allow it only after a tap, and drop it when the page is hidden.
    const hold = (): void => {
      if (holding) return;
      holding = true;
      code.noSleep.enable().catch(lose);
    };
    const lose = (): void => {
      holding = false;
    };
    hold();
    document.addEventListener("click", hold);
    document.addEventListener("visibilitychange", lose);
    return () => {
      document.removeEventListener("click", hold);
      document.removeEventListener("visibilitychange", lose);
      code.noSleep.disable();
    };
  }, [wanted, code]);
}
