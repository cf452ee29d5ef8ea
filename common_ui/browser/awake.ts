/** Keeps the screen on. Plain http has no Wake Lock, so there NoSleep plays a tiny silent video. */

import NoSleep from "nosleep.js/src/index.js";
import { useEffect } from "preact/hooks";

/** It is made when it is first wanted, because it begins to load its video at once. */
let instance: NoSleep | undefined;

export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    instance ??= new NoSleep();
    const noSleep = instance;
    let holding = false;
    // Browsers allow the video only after a tap, and stop it when the page is hidden.
    const hold = (): void => {
      if (holding) return;
      holding = true;
      noSleep.enable().catch(lose);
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
      noSleep.disable();
    };
  }, [wanted]);
}
