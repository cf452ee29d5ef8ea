/** Facts about where the pawns of a round stand. */

import { stepsBetween } from "../board/geometry";
import type { Board, PawnView } from "../protocol";
import type { RoomView } from "./view";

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

/** Whether several players have put all their pawns about as close together as they would go. */
export function inOneSpot(pawns: PawnView[]): boolean {
  const reach = pawns.length > 6 ? 4 : 3;
  const near = (a: PawnView): boolean => pawns.every((b) => stepsBetween(a.cell, b.cell) <= reach);
  return pawns.length >= 3 && ownersOf(pawns).length >= 2 && pawns.every(near);
}

/** The region in which every pawn stands, if nobody scored and the target is in another. */
export function sharedMistake(view: RoomView, board: Board): string | null {
  const [region, ...others] = new Set(view.pawns.map((pawn) => regionOf(board, pawn.cell)));
  const everybody = ownersOf(view.pawns).length >= 2 && !others.length;
  const wrong = !scorersOf(view).length && region !== regionOf(board, view.target);
  return region && everybody && wrong ? region : null;
}
