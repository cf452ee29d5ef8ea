/** The effects for what happened between two views: an arrival, a pawn, a cue or a new giver. */

import type { PlayerView } from "../../common_ui/protocol";
import { findPlayer, isGuessing, isOnlooker, type View } from "../../common_ui/view/view";
import { type TimedEffect, variation } from "./effects";
import { musicFrom } from "./musicPlan";

/** An effect is dropped if it comes within this many milliseconds of another of its family. */
const GAPS = {
  table: { arrival: 350, pawn: 120 },
  throng: { arrival: 2000, pawn: 300 },
};
const LARGEST_TABLE = 10;
/** The giver's chime waits for the pawn that ended the guessing. */
const TURN_AFTER_MS = 400;
/** `recent` must reach back this far. */
export const RECENT_MS = GAPS.throng.arrival;

/** `recent` holds what this function returned lately, so that a busy room does not make a din. */
export function moveEffects(
  before: View,
  view: View,
  now: number,
  recent: TimedEffect[],
): TimedEffect[] {
  if (view.room !== before.room || view.paused) return [];
  const gaps = guests(view).length > LARGEST_TABLE ? GAPS.throng : GAPS.table;
  const isRested = (family: keyof typeof gaps): boolean =>
    !recent.some(({ effect, at }) => effect.startsWith(family) && now - at < gaps[family]);
  // Nobody's call may break in on a drumroll or a fanfare, for which the music has stopped.
  const arrived = musicFrom(view, now)[0]?.track && newcomer(before, view);
  const sameRound = view.game === before.game && view.round === before.round;

  const effects: TimedEffect[] = [];
  if (arrived && isRested("arrival")) {
    effects.push({ effect: variation("arrival", arrived.pawn), at: now });
  }
  if (sameRound && pawnLanded(before, view) && isRested("pawn")) {
    // Hidden guesses change only the second of these counts.
    const number = view.pawns.length + (view.turn ? 0 : view.waiting.length);
    effects.push({ effect: variation("pawn", number), at: now });
  }
  if (sameRound && view.cues.length > before.cues.length && isGuessing(view)) {
    effects.push({ effect: "cue", at: now });
  }
  if (giverIsCalled(before, view, sameRound)) {
    effects.push({ effect: "turn", at: now + TURN_AFTER_MS });
  }
  return effects;
}

const guests = (view: View): PlayerView[] => [...view.players, ...view.others.filter(isOnlooker)];

/** Somebody who has just come in, or has just chosen another pawn. */
function newcomer(before: View, view: View): PlayerView | undefined {
  const pawns = new Map(guests(before).map(({ id, pawn }) => [id, pawn]));
  return guests(view).find(({ id, pawn }) => pawns.get(id) !== pawn);
}

function pawnLanded(before: View, view: View): boolean {
  if (!isGuessing(before)) return false;
  if (view.pawns.length > before.pawns.length) return true;
  // When all guess at once, a pawn stays hidden, and its owner is just no longer waited for.
  const placed = (id: string): boolean =>
    !view.waiting.includes(id) && findPlayer(view, id).connected;
  return !before.turn && view.step === before.step && before.waiting.some(placed);
}

function giverIsCalled(before: View, view: View, sameRound: boolean): boolean {
  if (view.phase === "cue2") return before.phase !== "cue2";
  const opening = view.phase === "pick" || view.phase === "cue1";
  return opening && (!sameRound || view.giver !== before.giver);
}
