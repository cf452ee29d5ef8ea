/** The reveal: a word in the drumroll, a verdict on the pawns, the wild miss, and the scores. */

import type { Board, PawnView } from "../protocol";
import { revealTimes } from "../show/timeline";
import type { RoomView } from "../view/view";
import { climberLine, cloudWordings } from "./crowd";
import { inOneSpot, sharedMistake } from "./pawns";
import { raceLine } from "./race";
import type { Beat } from "./schedule";
import { isDoubled, tableLuck } from "./together";
import { verdictBeats } from "./verdict";
import { colourNames, nameOf, quoted, regionName, say, withoutSeat } from "./words";

export function revealBeats(view: RoomView, board: Board | null): Beat[] {
  if (view.show_skipped || !view.pawns.length) return [];
  const times = revealTimes(withoutSeat(view));
  const beats: Beat[] = [
    { id: "suspense", wordings: [suspense(view)], at: times.start, endBy: times.best },
    ...verdictBeats(view, board, times),
    { id: "cloud", wordings: board ? cloudWordings(view, board) : [], at: times.ranks },
    { id: "scores", wordings: [scoresLine(view)], at: times.ranks },
  ];
  if (view.wild_miss && times.miss !== null && board) {
    const wordings = missWordings(view, board, view.wild_miss);
    beats.push({ id: "miss", wordings, at: times.miss, endBy: times.scores });
  }
  return beats;
}

/** This is said before the colour is shown, so it must not depend on the target. */
function suspense(view: RoomView): string {
  if (view.mode === "together") return isDoubled(view) ? say(view, "voice.doubled") : "";
  return inOneSpot(view.pawns) ? say(view, "voice.oneSpot") : "";
}

function missWordings(view: RoomView, board: Board, miss: PawnView): string[] {
  const colours = colourNames(board, miss.cell);
  // When everybody made the mistake, the joke is on everybody.
  const mistake = sharedMistake(view, board);
  if (mistake) return [say(view, "voice.allWrong", { colour: regionName(mistake) })];
  if (view.mode === "together" && view.players.length > 2) {
    return colours.map((colour) => say(view, "voice.tableMiss", { colour }));
  }
  const name = nameOf(view, miss.player);
  const cue = quoted(view.cues[miss.cue - 1]?.text);
  return [
    ...(cue ? colours.map((colour) => say(view, "voice.miss", { name, cue, colour })) : []),
    ...colours.map((colour) => say(view, "voice.missNoCue", { name, colour })),
  ];
}

function scoresLine(view: RoomView): string {
  if (view.mode === "together") return tableLuck(view);
  return raceLine(view) || (view.mode === "crowd" ? climberLine(view) : "");
}
