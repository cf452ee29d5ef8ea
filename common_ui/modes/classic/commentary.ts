/** What the announcer says in Classic, at each moment that a mode can word differently. */

import type { Observations } from "../../commentary/choices";
import { CLOSE_POINTS, raceLine } from "../../commentary/race";
import type { Beat } from "../../commentary/schedule";
import { allWrong, colourNames, quoted, say } from "../../commentary/words";
import type { Board, PawnView } from "../../protocol";
import type { EndingPlan, RevealPlan } from "../../show/pace";
import { isPlaceShown } from "../../show/ranking";
import { inOneSpot, onTarget, ownersOf } from "../../view/pawns";
import { findPlayer, nameOf, type RoomView } from "../../view/view";

/** A side's id, and a time on the hub's clock. */
export interface SideCall {
  side: string;
  at: number;
}

/** A method that returns "" or no wordings leaves its moment silent. */
export class ClassicCommentary {
  /** How long a guesser may think before being called by name. With null, none is called. */
  readonly callGuesserAfterMs: number | null = 40_000;
  /** Givers who go round the table need no introduction, but for the first and the last. */
  readonly introducesEveryGiver: boolean = false;
  /** Whether a reveal has the remarks of `commentary/choices.ts`. */
  readonly observesChoices: boolean = true;

  /** Whether the pawns are the whole table's, whoever placed them. */
  sharesPawns(_view: RoomView): boolean {
    return false;
  }

  /** All that is said before the reveal, in a mode whose rounds are not those of Classic. */
  ownRoundBeats(_view: RoomView, _sceneBegan: number): Beat[] | null {
    return null;
  }

  /** The same, for the reveal. `times` are on the hub's clock. */
  ownRevealBeats(
    _view: RoomView,
    _board: Board | null,
    _times: RevealPlan,
    _noticed: Observations,
  ): Beat[] | null {
    return null;
  }

  /** Who is remarked on for marking their pawn as unsure. */
  unsureGuessers(view: RoomView): string[] {
    return ownersOf(view.pawns.filter((pawn) => pawn.unsure)).slice(0, 1);
  }

  /** This is said before the colour is shown, so it must not depend on the target. */
  suspense(view: RoomView): string {
    return inOneSpot(view.pawns) ? say(view, "voice.oneSpot") : "";
  }

  /** When each side is introduced by its own call, in a reveal that shows them one by one. */
  revealCalls(_view: RoomView, _times: { start: number }): SideCall[] {
    return [];
  }

  /** The same, for an ending that has a podium of sides. */
  podiumCalls(_view: RoomView, _times: EndingPlan): SideCall[] {
    return [];
  }

  bullseye(view: RoomView): string {
    const players = onTarget(view);
    if (players.length > 1) return say(view, "voice.bullseyes", { count: players.length });
    return say(view, "voice.bullseye", { name: nameOf(view, players[0]) });
  }

  /** For a round in which somebody scored, but nobody hit the target. */
  praise(_view: RoomView): string {
    return "";
  }

  /** A wild miss says it better, and tells of a mistake that everybody shared. */
  nobodyScored(view: RoomView, board: Board | null): string {
    if (view.wild_miss) return "";
    return (board && allWrong(view, board)) || say(view, "voice.allMissed");
  }

  /** Ways to tease the wild miss, the best first. */
  wildMiss(view: RoomView, board: Board, miss: PawnView): string[] {
    const [name, colours] = [nameOf(view, miss.player), colourNames(view, board, miss.cell)];
    const cue = quoted(view.cues[miss.cue - 1]?.text);
    return [
      ...(cue ? colours.map((colour) => say(view, "voice.miss", { name, cue, colour })) : []),
      ...colours.map((colour) => say(view, "voice.missNoCue", { name, colour })),
    ];
  }

  /** Ways to describe the pattern that the pawns make on the board. */
  pattern(_view: RoomView, _board: Board): string[] {
    return [];
  }

  /** What is said once a reveal's scores have been counted. */
  scores(view: RoomView): string {
    return raceLine(view);
  }

  /** What leads up to the game's result. */
  drumroll(view: RoomView): string {
    return say(view, "voice.winnerRoll");
  }

  result(view: RoomView): string {
    const [first, second] = view.standings;
    const blanks = { name: nameOf(view, view.winner), other: nameOf(view, second?.player) };
    if (first && second && isPlaceShown(view, second.player)) {
      if (view.tie_break) return say(view, "voice.winnerOnTie", blanks);
      if (first.score - second.score <= CLOSE_POINTS) return say(view, "voice.winnerJust", blanks);
    }
    const { bot } = findPlayer(view, view.winner);
    return say(view, bot ? "voice.winnerComputer" : "voice.winner", blanks);
  }
}
