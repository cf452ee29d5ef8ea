/** Keeps the screen on. Plain http has no Wake Lock, so there NoSleep plays a tiny silent video. */

import { useEffect, useState } from "preact/hooks";
import type * as lazy from "./nosleep";

export function useAwake(wanted: boolean): void {
  const [bundle, setBundle] = useState<typeof lazy | null>(null);
  useEffect(() => {
    // If this fails to load, the only harm is that the screen may dim.
    if (wanted) import("./nosleep").then(setBundle, () => {});
  }, [wanted]);
  useEffect(() => {
    if (!wanted || !bundle) return;
    let holding = false;
    // Browsers allow the video only after a tap, and stop it when the page is hidden.
    const hold = (): void => {
      if (holding) return;
      holding = true;
      bundle.noSleep.enable().catch(lose);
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
      bundle.noSleep.disable();
    };
  }, [wanted, bundle]);
}
