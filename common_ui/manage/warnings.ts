/** What a button says before it does what cannot be undone. */

import { modeOf } from "../modes";
import type { PlayerView } from "../protocol";
import { t } from "../strings/i18n";
import { isBeforeReveal, isLastRound, isPlaying, type RoomView } from "../view/view";

const joined = (...sentences: (string | false)[]): string => sentences.filter(Boolean).join(" ");

/** Where givers are drawn by lot, another is drawn for a round that has no cue yet. */
const canRedraw = (view: RoomView): boolean =>
  view.rules.giver_order === "lot" && !view.cues.length;

/** What becomes of the round without its giver. */
export function passWarning(view: RoomView): string {
  if (canRedraw(view)) return t("warning.redraw");
  return t(isLastRound(view) ? "warning.lastRound" : "warning.round");
}

/** What is lost when this guest leaves or is removed. It is empty if they have no seat. */
export function departureWarning(view: RoomView, { id, status }: PlayerView): string {
  if (status !== "seated") return "";
  if (!isPlaying(view)) return t("warning.seat");
  const gives = isBeforeReveal(view) && id === view.giver;
  const hasPawns = isBeforeReveal(view) && view.pawns.some(({ player }) => player === id);
  const endsAnyway = isLastRound(view) && (gives || view.phase === "reveal");
  const replaced = view.others.some((guest) => guest.status === "waiting");
  const tooFew = view.players.length <= view.rules.min_players && !replaced && !endsAnyway;
  return joined(
    gives && passWarning(view),
    modeOf(view).management.departureWarning(view, id) ??
      t(hasPawns ? "warning.pawns" : "warning.score"),
    tooFew && t("warning.tooFew"),
  );
}

/** What a skip does besides passing a turn. It is empty if that is all. */
export const skipWarning = (view: RoomView): string =>
  joined(
    modeOf(view).management.skipWarning(view) ?? usualSkipWarning(view),
    !!view.awaiting_approval?.cues && t("warning.unapproved"),
  );

function usualSkipWarning(view: RoomView): string {
  if (view.objection) return "";
  if (view.act) return view.act.stage === "write" ? t("warning.unwritten") : "";
  if (!view.cues.length) return passWarning(view);
  return view.phase === "cue2" ? t("warning.secondCue") : "";
}
