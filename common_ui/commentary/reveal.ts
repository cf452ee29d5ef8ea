/** The reveal: a word in the drumroll, a verdict on the pawns, the wild miss, and the scores. */

import type { Board, PawnView, PublicView } from "../protocol";
import { type RevealTimes, revealTimes } from "../show/timeline";
import { biggestClimber, cloudWordings } from "./crowd";
import { inOneSpot, onTarget, ownersOf, scorersOf, sharedMistake } from "./pawns";
import { raceLine } from "./race";
import type { Beat } from "./schedule";
import { isDoubled, tableLuck, tableVerdict } from "./together";
import { colourNames, nameOf, namesOf, regionName, say, withoutSeat } from "./words";

export function revealBeats(view: PublicView, board: Board | null): Beat[] {
  if (view.show_skipped || !view.pawns.length) return [];
  const times = revealTimes(withoutSeat(view));
  const beats: Beat[] = [
    { id: "suspense", wordings: [suspense(view)], at: times.start, endBy: times.best },
    ...verdictBeats(view, board, times),
    { id: "scores", wordings: [scoresLine(view)], at: times.ranks },
  ];
  if (view.wild_miss && times.miss !== null && board) {
    const wordings = missWordings(view, board, view.wild_miss);
    beats.push({ id: "miss", wordings, at: times.miss, endBy: times.scores });
  }
  return beats;
}

/** This is said before the colour is shown, so it must not depend on the target. */
function suspense(view: PublicView): string {
  if (view.mode === "together") return isDoubled(view) ? say(view, "voice.doubled") : "";
  return inOneSpot(view.pawns) ? say(view, "voice.oneSpot") : "";
}

function verdictBeats(view: PublicView, board: Board | null, times: RevealTimes): Beat[] {
  // With no wild miss to make way for, a verdict may run on while the scores count up.
  const endBy = times.miss ?? undefined;
  const verdict = (wordings: string[], at = times.best, optional = true): Beat[] => [
    { id: "verdict", wordings, at, endBy, optional },
  ];
  const mistake = board && view.mode !== "together" && sharedMistake(view, board);
  if (mistake && !view.wild_miss) {
    return verdict([say(view, "voice.allWrong", { colour: regionName(mistake) })], times.landed);
  }
  const hit = onTarget(view).length > 0;
  const cloud = view.mode === "crowd" && board && !mistake ? cloudWordings(view, board) : [];
  if (cloud.length && hit) {
    const beat = { id: "cloud", wordings: cloud, at: times.landed, endBy: times.best };
    return [beat, ...verdict([bullseye(view)], times.best, false)];
  }
  if (cloud.length) return verdict(cloud, times.landed, false);
  if (hit) return verdict([bullseye(view)], times.best, false);
  if (!scorersOf(view).length) {
    return verdict(
      [say(view, isDoubled(view) ? "voice.doubleLost" : "voice.allMissed")],
      times.landed,
    );
  }
  return verdict([view.mode === "together" ? tableVerdict(view) : praise(view)]);
}

function bullseye(view: PublicView): string {
  const players = onTarget(view);
  if (isDoubled(view)) return say(view, "voice.doubleBullseye");
  if (view.mode === "together" && view.players.length > 2) return say(view, "voice.tableBullseye");
  if (players.length > 1) return say(view, "voice.bullseyes", { count: players.length });
  return say(view, "voice.bullseye", { name: nameOf(view, players[0]) });
}

/** For a round in which somebody scored, but nobody hit the target. */
function praise(view: PublicView): string {
  const [guessers, scorers] = [ownersOf(view.pawns), scorersOf(view)];
  if (guessers.length > 1 && scorers.length === guessers.length) {
    return say(view, "voice.allScored", { name: nameOf(view, view.giver) });
  }
  if (guessers.length > 2 && scorers.length === 1) {
    return say(view, "voice.onlyOne", { name: nameOf(view, scorers[0]) });
  }
  const most = Math.max(...view.pawns.map((pawn) => pawn.points ?? 0));
  const nearest = ownersOf(view.pawns.filter((pawn) => pawn.points === most));
  return nearest.length > 2 ? "" : say(view, "voice.near", { names: namesOf(view, nearest) });
}

function missWordings(view: PublicView, board: Board, miss: PawnView): string[] {
  const colours = colourNames(board, miss.cell);
  // When everybody made the mistake, the joke is on everybody.
  const mistake = view.mode !== "together" && sharedMistake(view, board);
  if (mistake) return [say(view, "voice.allWrong", { colour: regionName(mistake) })];
  if (view.mode === "together" && view.players.length > 2) {
    return colours.map((colour) => say(view, "voice.tableMiss", { colour }));
  }
  const name = nameOf(view, miss.player);
  const cue = view.cues[miss.cue - 1]?.text;
  return [
    ...(cue ? colours.map((colour) => say(view, "voice.miss", { name, cue, colour })) : []),
    ...colours.map((colour) => say(view, "voice.missNoCue", { name, colour })),
  ];
}

function scoresLine(view: PublicView): string {
  if (view.mode === "together") return tableLuck(view);
  return raceLine(view) || (view.mode === "crowd" ? biggestClimber(view) : "");
}
