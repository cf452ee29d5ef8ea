/** What is said in Together, where the pawns and the score belong to the whole table. */

import type { RoomView } from "../view/view";
import { runAtEnd } from "./streaks";
import { nameOf, say } from "./words";

/** The first pawn counts double if the giver skips the second cue. */
export const isDoubled = (view: RoomView): boolean =>
  view.mode === "together" && view.cues.length === 1;

/** For a round in which the table scored, but did not hit the target. */
export function tableVerdict(view: RoomView): string {
  const name = nameOf(view, view.giver);
  if (isDoubled(view)) return say(view, "voice.doublePaid", { name });
  if (view.pawns.length < 2) return "";
  const [first, second] = [1, 2].map((cue) => view.pawns.find((pawn) => pawn.cue === cue)?.points);
  if (first && second) return say(view, "voice.bothScored");
  return first ? say(view, "voice.firstScored") : say(view, "voice.secondScored");
}

const RUN = 3;
const DRY_SPELL = 2;
const LEAST_RECORD = 3;

/** How the table's luck is running, when that is news. */
export function tableLuck(view: RoomView): string {
  const earlier = view.history.map(({ gains }) => Math.max(0, ...Object.values(gains)));
  const gained = Math.max(0, ...view.players.map((player) => player.gained ?? 0));
  const all = [...earlier, gained];
  // A run of luck needs three rounds to come again, so four variations last a game.
  const take = Math.floor((view.round - 1) / RUN);
  if (gained && runAtEnd(earlier, (points) => !points) >= DRY_SPELL) {
    return say(view, "voice.luckTurns", {}, take);
  }
  if (view.next_giver && runAtEnd(all, (points) => !points) === DRY_SPELL) {
    return say(view, "voice.drySpell", {}, take);
  }
  if (earlier.length >= 2 && gained >= LEAST_RECORD && gained > Math.max(...earlier)) {
    return say(view, "voice.record", {}, gained);
  }
  const count = runAtEnd(all, (points) => points > 0);
  return count && count % RUN === 0 ? say(view, "voice.tableStreak", { count }, take) : "";
}
