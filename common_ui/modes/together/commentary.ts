/** What is said in Together, where the pawns and the score belong to the whole table. */

import { runAtEnd } from "../../commentary/race";
import { colourNames, say } from "../../commentary/words";
import type { Board, PawnView } from "../../protocol";
import { ratingTitle } from "../../show/awards";
import { nameOf, type RoomView } from "../../view/view";
import { ClassicCommentary } from "../classic/commentary";

const RUN = 3;
const DRY_SPELL = 2;
const LEAST_RECORD = 3;

/** The first pawn counts double if the giver skips the second cue. */
export const isDoubled = (view: RoomView): boolean => view.cues.length === 1;

/** With only two players, the one guesser has nobody to share a pawn with, and goes by name. */
export const guessersConfer = (view: RoomView): boolean => view.players.length > 2;

export class TogetherCommentary extends ClassicCommentary {
  /** The guessers are meant to talk it over, which takes longer. */
  override readonly callGuesserAfterMs = 90_000;

  override suspense(view: RoomView): string {
    return isDoubled(view) ? say(view, "voice.doubled") : "";
  }

  override bullseye(view: RoomView): string {
    if (isDoubled(view)) return say(view, "voice.doubleBullseye");
    return guessersConfer(view) ? say(view, "voice.tableBullseye") : super.bullseye(view);
  }

  override praise(view: RoomView): string {
    if (isDoubled(view)) return say(view, "voice.doublePaid", { name: nameOf(view, view.giver) });
    if (view.pawns.length < 2) return "";
    const [first, second] = [1, 2].map((cue) => view.pawns.find((p) => p.cue === cue)?.points);
    if (first && second) return say(view, "voice.bothScored");
    return say(view, first ? "voice.firstScored" : "voice.secondScored");
  }

  override nobodyScored(view: RoomView, board: Board | null): string {
    return isDoubled(view) ? say(view, "voice.doubleLost") : super.nobodyScored(view, board);
  }

  override wildMiss(view: RoomView, board: Board, miss: PawnView): string[] {
    if (!guessersConfer(view)) return super.wildMiss(view, board, miss);
    return colourNames(view, board, miss.cell).map((colour) =>
      say(view, "voice.tableMiss", { colour }),
    );
  }

  /** How the table's luck is running, when that is news. */
  override scores(view: RoomView): string {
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

  override drumroll(view: RoomView): string {
    return say(view, "voice.ratingRoll");
  }

  override result(view: RoomView): string {
    if (!view.rating) return "";
    const third = (3 * view.rating.level) / view.rating.ladder.length;
    const key = third < 1 ? "voice.ratingLow" : third < 2 ? "voice.ratingFair" : "voice.ratingHigh";
    return say(view, key, { title: ratingTitle(view.rating) });
  }
}
