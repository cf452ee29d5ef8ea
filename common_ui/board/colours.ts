/** Loads a board's colours, and describes them in words. */

import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../hub/fetching";
import type { Board } from "../protocol";
import { tIfKnown } from "../strings/i18n";

/** A browser keeps a board for a year, so `looks` is raised whenever its words are corrected. */
export const boardAddress = (id: string): string => `/api/boards/${id}?looks=2`;

function useBoardAt(address: string | null): Board | null {
  const [board, setBoard] = useState<Board | null>(null);
  useEffect(() => {
    if (address) void fetchJson<Board>(address).then(setBoard);
  }, [address]);
  return board;
}

export function useBoard(id: string | undefined): Board | null {
  const board = useBoardAt(id ? boardAddress(id) : null);
  return board?.id === id ? board : null;
}

/** The board for new rooms, as decoration for a page that has no room. */
export const useDefaultBoard = (wanted = true): Board | null =>
  useBoardAt(wanted ? "/api/board" : null);

/** How much light a colour gives out, from 0 to 1. */
export function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => {
    const value = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Black or white, whichever has more contrast on this colour. Either gives at least 4.5 to 1. */
export const inkOn = (colour: string): string => (luminanceOf(colour) > 0.179 ? "#000" : "#fff");

/** The style of a surface in this colour, with text that can be read on it. */
export const filledWith = (colour: string) => ({ backgroundColor: colour, color: inkOn(colour) });

export const painted = (board: Board, cell: string) => filledWith(board.cells[cell] ?? "#000000");

/** Gives "dark yellowish green", say. It never names a thing, because that would be a hint. */
export function describe(board: Board, cell: string): string {
  const [tone, hue] = board.looks[cell] ?? [];
  return tIfKnown(`tone.${tone}`, { hue: tIfKnown(`hue.${hue}`) ?? "" }) ?? "";
}
