/** The last game that ended on this phone. The hub forgets it at a rematch, and its poster must not go. */

import { readStored, writeStored } from "../../common_ui/browser/storage";
import type { News } from "../../common_ui/protocol";
import { hasResult, type View } from "../../common_ui/view/view";

/** A room's code may be another party's after this long. */
const KEPT_MS = 24 * 60 * 60_000;

export function keepLastGame(view: View): void {
  if (hasResult(view)) writeStored("lastGame", { ...view, you: null });
}

/** The view at the end of this room's latest game with a result, if this phone saw it. */
export function lastGame(view: View): View | null {
  if (hasResult(view)) return view;
  const kept = readStored<View | null>("lastGame", null);
  if (kept?.room !== view.room || view.now - kept.now >= KEPT_MS) return null;
  // The present view supplies any field that has come with an upgrade since.
  return { ...view, ...kept };
}

/** A phone that slept through a strike cannot tell which cue went, so it forgets the whole game. */
export function forgetIfStruck(view: View): void {
  const kept = !hasResult(view) && lastGame(view);
  if (!kept) return;
  const isMissed = ({ kind, game, at }: News): boolean =>
    kind === "cue_struck" && game === kept.game && at > kept.now;
  if (view.news.some(isMissed)) writeStored("lastGame", null);
}
