/** Keeps the screen on. Plain http has no Wake Lock, so there NoSleep plays a tiny silent video. */

// @ts-expect-error The package ships no types.
import NoSleep from "nosleep.js/src/index.js";
import { useEffect } from "preact/hooks";

const noSleep: { enable(): Promise<void>; disable(): void } = new NoSleep();

export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let holding = false;
    // Browsers allow it only after a tap, and drop it when the page is hidden.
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
