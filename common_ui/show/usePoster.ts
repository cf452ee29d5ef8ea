/** A finished game's poster, kept up with the cues and the names that are on it. */

import { useEffect, useState } from "preact/hooks";
import type { Board } from "../protocol";
import { language } from "../strings/i18n";
import type { View } from "../view/view";
import { type Occasion, posterImage } from "./poster";

/** The PNG's address. It is null while it is being drawn, so a struck cue goes at once. */
export function usePoster(
  ended: View | null,
  board: Board | null,
  occasion: Occasion = {},
): string | null {
  const [drawn, setDrawn] = useState({ contents: "", address: null as string | null });
  const people = ended && [...ended.players, ...ended.others].map(({ name }) => name);
  const contents = JSON.stringify([ended?.recap, people, board?.id, occasion, language]);
  useEffect(() => {
    if (!ended || !board) return;
    let wanted = true;
    const drawing = posterImage(ended, board, occasion);
    void drawing.then((address) => wanted && setDrawn({ contents, address }));
    return () => {
      wanted = false;
      void drawing.then((address) => address && URL.revokeObjectURL(address));
    };
  }, [contents]);
  return drawn.contents === contents ? drawn.address : null;
}
