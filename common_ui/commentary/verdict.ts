/** The announcer's word on how the pawns did, between the true colour and the wild miss. */

import type { Board } from "../protocol";
import type { RevealTimes } from "../show/timeline";
import type { RoomView } from "../view/view";
import { mostScored } from "./crowd";
import { onTarget, ownersOf, scorersOf, sharedMistake } from "./pawns";
import type { Beat } from "./schedule";
import { isDoubled, tableVerdict } from "./together";
import { nameOf, namesOf, regionName, say } from "./words";

export function verdictBeats(view: RoomView, board: Board | null, times: RevealTimes): Beat[] {
  // With no wild miss to make way for, a verdict may run on while the scores count up.
  const endBy = times.miss ?? undefined;
  const verdict = { id: "verdict", endBy, optional: true };
  const forTheGiver = mostScored(view);
  const applause = { id: "crowd", wordings: [forTheGiver], at: times.landed, endBy };
  if (onTarget(view).length) {
    const cheer = { id: "verdict", wordings: [bullseye(view)], at: times.best, endBy };
    return [{ ...applause, endBy: times.best }, cheer];
  }
  if (forTheGiver) return [applause];
  if (!scorersOf(view).length) {
    return [{ ...verdict, wordings: [nobodyScored(view, board)], at: times.landed }];
  }
  const text = view.mode === "together" ? tableVerdict(view) : praise(view);
  return [{ ...verdict, wordings: [text], at: times.best }];
}

function nobodyScored(view: RoomView, board: Board | null): string {
  if (isDoubled(view)) return say(view, "voice.doubleLost");
  // If there is a wild miss, the mistake that everybody shared is told with it.
  const mistake = board && !view.wild_miss && sharedMistake(view, board);
  if (mistake) return say(view, "voice.allWrong", { colour: regionName(mistake) });
  return say(view, "voice.allMissed");
}

function bullseye(view: RoomView): string {
  const players = onTarget(view);
  if (isDoubled(view)) return say(view, "voice.doubleBullseye");
  if (view.mode === "together" && view.players.length > 2) return say(view, "voice.tableBullseye");
  if (players.length > 1) return say(view, "voice.bullseyes", { count: players.length });
  return say(view, "voice.bullseye", { name: nameOf(view, players[0]) });
}

/** For a round in which somebody scored, but nobody hit the target. */
function praise(view: RoomView): string {
  const [guessers, scorers] = [ownersOf(view.pawns), scorersOf(view)];
  if (guessers.length > 1 && view.players.every((player) => player.gained)) {
    return say(view, "voice.allScored", { name: nameOf(view, view.giver) });
  }
  if (guessers.length > 2 && scorers.length === 1) {
    return say(view, "voice.onlyOne", { name: nameOf(view, scorers[0]) });
  }
  const most = Math.max(...view.pawns.map((pawn) => pawn.points ?? 0));
  const nearest = ownersOf(view.pawns.filter((pawn) => pawn.points === most));
  return nearest.length > 2 ? "" : say(view, "voice.near", { names: namesOf(view, nearest) });
}
