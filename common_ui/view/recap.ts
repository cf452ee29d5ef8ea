import type { RoundView } from "../protocol";
import { isolated, t } from "../strings/i18n";
import { nameOf, type View } from "./view";

export type Played = RoundView & { target: string };

/** A finished game's rounds, without those that were passed over. */
export const playedRounds = (view: View): Played[] =>
  view.recap.filter((round): round is Played => round.target !== null);

/** A round's cues for a poster. If none was written down, it has the giver's name instead. */
export function posterCues(view: View, { cues, giver }: RoundView): string[] {
  const written = cues.map(({ text }) => isolated(text ?? "")).filter(Boolean);
  return written.length ? written : [t("recap.aloud", { name: nameOf(view, giver) })];
}
