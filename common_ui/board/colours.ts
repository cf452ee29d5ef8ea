/** Loads a board's colours, and describes them in words. */

import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../fetching";
import { tIfKnown } from "../i18n";
import type { Board } from "../protocol";

export function useBoard(id: string | undefined): Board | null {
  const [board, setBoard] = useState<Board | null>(null);
  useEffect(() => {
    if (id) void fetchJson<Board>(`/api/boards/${id}`).then(setBoard);
  }, [id]);
  return board?.id === id ? board : null;
}

/** Gives "dark yellowish green", say. It never names a thing, because that would be a hint. */
export function describe(board: Board, cell: string): string {
  const [tone, hue] = board.looks[cell] ?? [];
  return tIfKnown(`tone.${tone}`, { hue: tIfKnown(`hue.${hue}`) ?? "" }) ?? "";
}
