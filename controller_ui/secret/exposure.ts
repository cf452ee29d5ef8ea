/**
 * Decides how much of a player's secret is on their screen. In a dim room a phone can be read from
 * the next sofa, so a secret starts covered, and whatever interrupts its owner covers it again.
 */

import { useLayoutEffect, useState } from "preact/hooks";
import { openDialogs } from "../../common_ui/controls/dialogs";
import { isAlone } from "../room/alone";
import type { SeatView } from "../seats/seat";

const IDLE_MS = 10_000;
const SIGNS_OF_USE = ["pointerdown", "pointermove", "click", "keydown", "input", "focusin"];
const LETTING_GO = ["pointerup", "pointercancel", "keyup", "focusout"];
const LEAVING = ["blur", "pagehide", "visibilitychange"];

/**
 * "spoken" is for a screen reader and draws nothing, "shown" is the colour alone, and "held" adds
 * its place on the board.
 */
type Level = "covered" | "spoken" | "shown" | "held";

export interface Exposure {
  level: Level;
  /** "held" lasts until the finger or the key is let go, and the others until the phone is idle. */
  set: (level: Level) => void;
  /** Whether there is nobody to keep the secret from. */
  alone: boolean;
  showsColour: boolean;
  showsCell: boolean;
}

/** A covered secret must be left out of the page altogether. A new cue or company covers it. */
export function useExposure(view: SeatView): Exposure {
  const [level, set] = useState<Level>("covered");
  const alone = isAlone(view);
  useLayoutEffect(() => set("covered"), [view.cues.length, alone]);
  useLayoutEffect(() => {
    if (level === "covered") return;
    const cover = (): void => set("covered");
    const stops = [
      level === "held" ? listen(LETTING_GO, cover) : whenIdle(cover),
      // Every element's blur passes the window too, on its way down.
      listen(LEAVING, ({ target }) => target instanceof Element || cover()),
      openDialogs.subscribe(cover),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [level]);
  const showsCell = alone || level === "held";
  return { level, set, alone, showsColour: showsCell || level === "shown", showsCell };
}

/** Returns a function that stops listening. */
function listen(events: string[], listener: (event: Event) => void): () => void {
  for (const name of events) addEventListener(name, listener, true);
  return () => {
    for (const name of events) removeEventListener(name, listener, true);
  };
}

/** Returns a function that stops waiting. */
function whenIdle(then: () => void): () => void {
  let timer = setTimeout(then, IDLE_MS);
  const stopListening = listen(SIGNS_OF_USE, () => {
    clearTimeout(timer);
    timer = setTimeout(then, IDLE_MS);
  });
  return () => {
    stopListening();
    clearTimeout(timer);
  };
}
