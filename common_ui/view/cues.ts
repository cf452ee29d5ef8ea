/** How a round's cues are listed, when some were said aloud or struck. */

import type { CueView } from "../protocol";
import { t } from "../strings/i18n";

/** A cue as a screen lists it. If it was said aloud, `aloud` may tell which of a round's two it is. */
export type ShownCue = CueView & { aloud?: "first" | "second" | "both" };

export const isAloud = ({ text, struck }: CueView): boolean => text === null && !struck;

export const cueText = ({ text, struck, aloud }: ShownCue): string =>
  text ?? t(struck ? "cue.struck" : aloud ? `cue.aloud.${aloud}` : "cue.aloud");

/** A round's cues, for a screen that gives each its own place. */
export const cuesApart = (cues: CueView[]): ShownCue[] =>
  cues.length < 2
    ? cues
    : cues.map((cue, index) => ({ ...cue, aloud: index ? "second" : "first" }));

/** A round's cues, for a screen that lists them together. Two that were said aloud become one. */
export const cuesShown = (cues: CueView[]): ShownCue[] =>
  cues.length > 1 && cues.every(isAloud) ? [{ text: null, aloud: "both" }] : cuesApart(cues);
