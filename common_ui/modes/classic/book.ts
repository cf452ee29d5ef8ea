/** What the cue book shows in place of a person. In Classic people play for themselves. */

import type { JSX } from "preact";
import type { BookGame, BookMiss } from "../../protocol";

/** Somebody, or several who play as one. */
export interface Contestant {
  name: string;
  figure: JSX.Element;
}

export class ClassicBook {
  /** Who won a past game, if it was not one person. */
  winners(_game: BookGame): Contestant[] {
    return [];
  }

  /** Whose pawn it was, if not that of the person who placed it. */
  guesser(_miss: BookMiss): Contestant | null {
    return null;
  }
}
