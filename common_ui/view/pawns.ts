/** Facts about where the pawns of a round stand. */

import { stepsBetween } from "../board/geometry";
import type { Board, PawnView } from "../protocol";
import type { RoomView } from "./view";

const NOUNS: Record<string, string> = {
  reddish: "red",
  brownish: "brown",
  yellowish: "yellow",
  greenish: "green",
  bluish: "blue",
  purplish: "purple",
  greyish: "grey",
  neutral: "white",
};

export const ownersOf = (pawns: PawnView[]): string[] => [
  ...new Set(pawns.map((pawn) => pawn.player)),
];

export const scorersOf = (view: RoomView): string[] =>
  ownersOf(view.pawns.filter((pawn) => pawn.points));

export const onTarget = (view: RoomView): string[] =>
  ownersOf(view.pawns.filter((pawn) => pawn.cell === view.target));

/** The board's broad name for a cell's colour, such as "green". */
export const regionOf = (board: Board, cell: string | null): string =>
  board.looks[cell ?? ""]?.[2] ?? "";

/** The words in a code such as "bluish_green", as the colours that they name: blue and green. */
const coloursIn = (code: string): string[] => code.split("_").map((word) => NOUNS[word] ?? word);

/** Whether a cell is so near to grey, black or white that its hue alone would not describe it. */
export const isFaint = (board: Board, cell: string): boolean =>
  ["greyish", "very_dark", "very_pale"].includes(board.looks[cell]?.[0] ?? "");

/**
 * A cell's region, if anybody would call the cell by that name, or else "". Regions are drawn broadly,
 * so a greyish brown or a very pale pink can lie in one that it only borders on.
 */
export function plainColourOf(board: Board, cell: string): string {
  const [, hue = "", region = ""] = board.looks[cell] ?? [];
  const isPlain = !isFaint(board, cell) && coloursIn(region).includes(coloursIn(hue).pop() ?? "");
  return isPlain ? region : "";
}

/** Whether somebody might call the cell by the name of this region or hue. */
export function couldBeCalled(board: Board, cell: string | null, name: string): boolean {
  const own = coloursIn((board.looks[cell ?? ""] ?? []).join("_"));
  return coloursIn(name).some((colour) => own.includes(colour));
}

/** Whether several players have put all their pawns about as close together as they would go. */
export function inOneSpot(pawns: PawnView[]): boolean {
  const reach = pawns.length > 6 ? 4 : 3;
  const near = (a: PawnView): boolean => pawns.every((b) => stepsBetween(a.cell, b.cell) <= reach);
  return pawns.length >= 3 && ownersOf(pawns).length >= 2 && pawns.every(near);
}

/** The colour on which every pawn stands, if nobody scored and the target is plainly not that. */
export function sharedMistake(view: RoomView, board: Board): string | null {
  const [region, ...others] = new Set(view.pawns.map((pawn) => plainColourOf(board, pawn.cell)));
  const everybody = ownersOf(view.pawns).length >= 2 && !others.length;
  const wrong = !scorersOf(view).length && !couldBeCalled(board, view.target, region ?? "");
  return region && everybody && wrong ? region : null;
}
