/** What is said in Crowd: the shape of the cloud of guesses. */

import { stepsBetween } from "../../board/geometry";
import { quoted, regionName, say } from "../../commentary/words";
import type { Board, PawnView } from "../../protocol";
import { couldBeCalled, ownersOf, plainColourOf, scorersOf, sharedMistake } from "../../view/pawns";
import type { RoomView } from "../../view/view";
import { ClassicCommentary } from "../classic/commentary";

/** A camp is at least this many guessers, and this share of all, in one wrong colour. */
const SMALLEST_CAMP = 3;
const CAMP_SHARE = 0.12;
/** A pawn nearer to the target than this is in the main cloud, whatever its colour is called. */
const CAMP_DISTANCE = 5;
const RAINBOW_REGIONS = 6;

export class CrowdCommentary extends ClassicCommentary {
  /** The timer hurries a crowd. */
  override readonly callGuesserAfterMs = null;
  /** They are drawn by lot, and may not be looking. */
  override readonly introducesEveryGiver = true;

  override unsureGuessers(): string[] {
    return [];
  }

  override pattern(view: RoomView, board: Board): string[] {
    if (sharedMistake(view, board)) return [];
    const guessers = ownersOf(view.pawns).length;
    const camp = largestCamp(view, board);
    if (camp && camp.count >= Math.max(SMALLEST_CAMP, CAMP_SHARE * guessers)) {
      const blanks = { count: camp.count, colour: regionName(camp.region) };
      const cue = quoted(view.cues[camp.cue - 1]?.text);
      const withCue = cue ? [say(view, "voice.camp", { ...blanks, cue })] : [];
      return [...withCue, say(view, "voice.campNoCue", blanks)];
    }
    return isRainbow(view, board) ? [say(view, "voice.rainbow")] : [];
  }
}

/** Whether the pawns are on many colours, of which none has half. Pale tints are not counted. */
function isRainbow(view: RoomView, board: Board): boolean {
  const regions = view.pawns.map((pawn) => plainColourOf(board, pawn.cell)).filter(Boolean);
  const sizes = [...new Set(regions)].map((one) => regions.filter((r) => r === one).length);
  if (scorersOf(view).length > ownersOf(view.pawns).length / 2) return false;
  return sizes.length >= RAINBOW_REGIONS && Math.max(...sizes) < regions.length / 2;
}

interface Camp {
  cue: number;
  region: string;
  count: number;
}

/** The most guessers who answered one cue with the same wrong colour. */
function largestCamp(view: RoomView, board: Board): Camp | undefined {
  const strayed = ({ cell }: PawnView): boolean =>
    stepsBetween(cell, view.target ?? "") >= CAMP_DISTANCE;
  let largest: Camp | undefined;
  for (const { cue, cell } of view.pawns.filter(strayed)) {
    const region = plainColourOf(board, cell);
    if (!region || couldBeCalled(board, view.target, region)) continue;
    const camp = view.pawns.filter((p) => p.cue === cue && plainColourOf(board, p.cell) === region);
    const apart = camp.filter(strayed).length > camp.length / 2;
    if (apart && camp.length > (largest?.count ?? 0)) largest = { cue, region, count: camp.length };
  }
  return largest;
}
