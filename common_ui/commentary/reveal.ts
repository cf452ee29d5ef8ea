/** The reveal: a word in the drumroll, a verdict, the wild miss, and what people chose. */

import { modeOf } from "../modes";
import type { Board } from "../protocol";
import { type RevealTimes, revealTimes } from "../show/timeline";
import { onTarget, scorersOf } from "../view/pawns";
import type { RoomView } from "../view/view";
import { NO_OBSERVATIONS, observe } from "./observations";
import type { Beat } from "./schedule";
import { allWrong } from "./words";

/** `earlier` are the game's earlier reveals. */
export function revealBeats(view: RoomView, board: Board | null, earlier: RoomView[]): Beat[] {
  if (view.show_skipped || !view.pawns.length) return [];
  const { commentary } = modeOf(view);
  const times = revealTimes(view);
  const noticed = board ? observe(view, board, earlier) : NO_OBSERVATIONS;
  const own = commentary.ownRevealBeats(view, board, times, noticed);
  if (own) return own;
  // What the sides chose is spoken of once the last of them has been shown.
  const shown = Math.max(times.start, ...commentary.revealCalls(view, times).map(({ at }) => at));
  const suspense = commentary.suspense(view) || noticed.ofThePawns;
  const pattern = board ? commentary.pattern(view, board) : [];
  const afterword = pattern.length ? [] : [noticed.ofTheResult];
  const beats: Beat[] = [
    { id: "suspense", wordings: [suspense], at: shown, endBy: times.best },
    verdictBeat(view, board, times, afterword.some(Boolean)),
    { id: "choice", wordings: afterword, at: times.miss === null ? times.best : times.scores },
    { id: "pattern", wordings: pattern, at: times.ranks },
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
function verdictBeat(
  view: RoomView,
  board: Board | null,
  times: RevealTimes,
  hasAfterword: boolean,
): Beat {
  const { commentary } = modeOf(view);
  // With no wild miss to make way for, a verdict may run on while the scores count up.
  const verdict = { id: "verdict", at: times.best, endBy: times.miss ?? undefined };
  if (onTarget(view).length) return { ...verdict, wordings: [commentary.bullseye(view)] };
  if (scorersOf(view).length) {
    return { ...verdict, wordings: [commentary.praise(view)], optional: true };
  }
  const wordings = hasAfterword ? [] : [commentary.nobodyScored(view, board)];
  return { ...verdict, wordings, at: times.landed, optional: true };
}
