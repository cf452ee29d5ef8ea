/** A board's colours, fetched once: a board never changes. */

import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../fetching";
import type { Board } from "../protocol";
import { tIfKnown } from "../words";

export function useBoard(id: string | undefined): Board | null {
  const [board, setBoard] = useState<Board | null>(null);
  useEffect(() => {
    if (id) void fetchJson<Board>(`/api/boards/${id}`).then(setBoard);
  }, [id]);
  return board?.id === id ? board : null;
}

/** "dark yellowish green": systematic, and never a thing's name, which would do the guessing. */
export function describe(board: Board, cell: string): string {
  const [tone, hue] = board.looks[cell] ?? [];
  return tIfKnown(`tone.${tone}`, { hue: tIfKnown(`hue.${hue}`) ?? "" }) ?? "";
}
