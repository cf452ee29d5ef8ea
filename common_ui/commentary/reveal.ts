/** The reveal: a word in the drumroll, a verdict on the pawns, the wild miss, and the scores. */

import { modeOf } from "../modes";
import type { Board } from "../protocol";
import { type RevealTimes, revealTimes } from "../show/timeline";
import { onTarget, scorersOf } from "../view/pawns";
import type { RoomView } from "../view/view";
import type { Beat } from "./schedule";
import { allWrong } from "./words";

export function revealBeats(view: RoomView, board: Board | null): Beat[] {
  if (view.show_skipped || !view.pawns.length) return [];
  const { commentary } = modeOf(view);
  const times = revealTimes(view);
  const own = commentary.ownRevealBeats(view, board, times);
  if (own) return own;
  // What the sides chose is spoken of once the last of them has been shown.
  const shown = Math.max(times.start, ...commentary.revealCalls(view, times).map(({ at }) => at));
  const beats: Beat[] = [
    { id: "suspense", wordings: [commentary.suspense(view)], at: shown, endBy: times.best },
    ...verdictBeats(view, board, times),
    { id: "pattern", wordings: board ? commentary.pattern(view, board) : [], at: times.ranks },
    { id: "scores", wordings: [commentary.scores(view)], at: times.ranks },
  ];
  if (view.wild_miss && times.miss !== null && board) {
    // When everybody made the mistake, the joke is on everybody.
    const everybody = allWrong(view, board);
    const wordings = everybody ? [everybody] : commentary.wildMiss(view, board, view.wild_miss);
    beats.push({ id: "miss", wordings, at: times.miss, endBy: times.scores });
  }
  return beats;
}

/** The word on how the pawns did, between the true colour and the wild miss. */
function verdictBeats(view: RoomView, board: Board | null, times: RevealTimes): Beat[] {
  const { commentary } = modeOf(view);
  // With no wild miss to make way for, a verdict may run on while the scores count up.
  const endBy = times.miss ?? undefined;
  const verdict = { id: "verdict", endBy, optional: true };
  const forTheGiver = commentary.applause(view);
  const applause = { id: "applause", wordings: [forTheGiver], at: times.landed, endBy };
  if (onTarget(view).length) {
    const cheer = { id: "verdict", wordings: [commentary.bullseye(view)], at: times.best, endBy };
    return [{ ...applause, endBy: times.best }, cheer];
  }
  if (forTheGiver) return [applause];
  return scorersOf(view).length
    ? [{ ...verdict, wordings: [commentary.praise(view)], at: times.best }]
    : [{ ...verdict, wordings: [commentary.nobodyScored(view, board)], at: times.landed }];
}
