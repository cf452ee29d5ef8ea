/** What is said in Crowd: the shape of the cloud of guesses, and who climbed furthest. */

import { stepsBetween } from "../board/geometry";
import type { Board, PawnView } from "../protocol";
import { biggestClimber, placesClimbed } from "../show/ranking";
import type { RoomView } from "../view/view";
import { ownersOf, regionOf, scorersOf, sharedMistake } from "./pawns";
import { nameOf, quoted, regionName, say } from "./words";

/** A camp is at least this many guessers, and this share of all, in one wrong colour. */
const SMALLEST_CAMP = 3;
const CAMP_SHARE = 0.12;
/** A pawn nearer to the target than this is in the main cloud, whatever its colour is called. */
const CAMP_DISTANCE = 5;
const MOST_SHARE = 0.6;
const RAINBOW_REGIONS = 6;
const LEAST_CLIMB = 2;

/** Praise for a giver whom most of a crowd understood, or else nothing. */
export function mostScored(view: RoomView): string {
  const enough = Math.max(SMALLEST_CAMP, MOST_SHARE * ownersOf(view.pawns).length);
  if (view.mode !== "crowd" || scorersOf(view).length < enough) return "";
  return say(view, "voice.crowdScored", { name: nameOf(view, view.giver) });
}

/** Ways to describe the cloud, or none if it has no shape worth a word. */
export function cloudWordings(view: RoomView, board: Board): string[] {
  if (view.mode !== "crowd" || sharedMistake(view, board)) return [];
  const guessers = ownersOf(view.pawns).length;
  const camp = largestCamp(view, board);
  if (camp && camp.count >= Math.max(SMALLEST_CAMP, CAMP_SHARE * guessers)) {
    const blanks = { count: camp.count, colour: regionName(camp.region) };
    const cue = quoted(view.cues[camp.cue - 1]?.text);
    const withCue = cue ? [say(view, "voice.camp", { ...blanks, cue })] : [];
    return [...withCue, say(view, "voice.campNoCue", blanks)];
  }
  return !mostScored(view) && isRainbow(view, board) ? [say(view, "voice.rainbow")] : [];
}

/** Whether the pawns are on many colours, of which none has half of them. */
function isRainbow(view: RoomView, board: Board): boolean {
  const regions = view.pawns.map((pawn) => regionOf(board, pawn.cell));
  const sizes = [...new Set(regions)].map((one) => regions.filter((r) => r === one).length);
  return sizes.length >= RAINBOW_REGIONS && Math.max(...sizes) < regions.length / 2;
}

interface Camp {
  cue: number;
  region: string;
  count: number;
}

/** The most guessers who answered one cue with the same wrong colour. */
function largestCamp(view: RoomView, board: Board): Camp | undefined {
  const target = view.target ?? "";
  const strayed = ({ cell }: PawnView): boolean =>
    stepsBetween(cell, target) >= CAMP_DISTANCE &&
    regionOf(board, cell) !== regionOf(board, target);
  const strays = view.pawns.filter(strayed);
  let largest: Camp | undefined;
  for (const { cue, cell } of strays) {
    const region = regionOf(board, cell);
    const camp = view.pawns.filter((p) => p.cue === cue && regionOf(board, p.cell) === region);
    const apart = camp.filter(strayed).length > camp.length / 2;
    if (apart && camp.length > (largest?.count ?? 0)) largest = { cue, region, count: camp.length };
  }
  return largest;
}

export function climberLine(view: RoomView): string {
  const player = biggestClimber(view);
  const count = player ? placesClimbed(view, player) : 0;
  return count >= LEAST_CLIMB ? say(view, "voice.climber", { name: player?.name, count }) : "";
}
