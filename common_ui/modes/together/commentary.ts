/** What is said in Together, where the pawns and the score belong to the whole table. */

import { colourNames, say } from "../../commentary/words";
import type { Board, PawnView } from "../../protocol";
import { ratingTitle } from "../../show/awards";
import { nameOf, type RoomView } from "../../view/view";
import { ClassicCommentary } from "../classic/commentary";

/** The first pawn counts double if the giver skips the second cue. */
export const isDoubled = (view: RoomView): boolean => view.cues.length === 1;

/** With only two players, the one guesser has nobody to share a pawn with, and goes by name. */
export const guessersConfer = (view: RoomView): boolean => view.players.length > 2;

export class TogetherCommentary extends ClassicCommentary {
  /** The guessers are meant to talk it over, which takes longer. */
  override readonly callGuesserAfterMs = 90_000;

  override sharesPawns(view: RoomView): boolean {
    return guessersConfer(view);
  }

  override suspense(view: RoomView): string {
    return isDoubled(view) ? say(view, "voice.doubled") : "";
  }

  override bullseye(view: RoomView): string {
    if (isDoubled(view)) return say(view, "voice.doubleBullseye");
    return guessersConfer(view) ? say(view, "voice.tableBullseye") : super.bullseye(view);
  }

  override praise(view: RoomView): string {
    const name = nameOf(view, view.giver);
    return isDoubled(view) ? say(view, "voice.doublePaid", { name }) : "";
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

  /** There is no race to tell of. */
  override scores(): string {
    return "";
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
