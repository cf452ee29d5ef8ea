/** The reveal's pace, shared by every screen so that no phone spoils what the TV has yet to show. */

import { useEffect, useState } from "preact/hooks";
import type { Link } from "./link";
import type { View } from "./view";

/** Milliseconds from the start of a reveal to each of its stages. */
export const REVEAL = { landed: 1300, pawns: 2000, giver: 4600, track: 6000, done: 7000 };

/** Whether `delay` ms have passed since this step began. The component redraws when they have. */
export function useAfter(link: Link, view: View, delay: number): boolean {
  const [redraws, redraw] = useState(0);
  const due = view.since + delay;
  const passed = link.now() >= due;
  useEffect(() => {
    if (passed) return;
    const timer = setTimeout(() => redraw(redraws + 1), due - link.now());
    return () => clearTimeout(timer);
  }, [link, due, passed, redraws]);
  return passed;
}

/** A button that appears where the last one was must not take the second half of a double tap. */
export const useSettled = (link: Link, view: View): boolean => useAfter(link, view, 700);

/** Whether this is a reveal that has reached the given stage. */
export function useRevealed(link: Link, view: View, stage: keyof typeof REVEAL): boolean {
  const revealing = view.phase === "reveal";
  return useAfter(link, view, revealing ? REVEAL[stage] : 0) && revealing;
}
