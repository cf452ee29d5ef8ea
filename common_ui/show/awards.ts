/** The ending in words: each award's title and reason, and Together's rating. */

import type { Award, Rating } from "../protocol";
import { type Key, t } from "../strings/i18n";
import { nameOf, type View } from "../view/view";

export const awardOf = (view: View, player: string): Award | undefined =>
  view.awards.find((award) => award.player === player);

export const awardTitle = (view: View, { kind, count, other }: Award): string =>
  t(`award.${kind}`, { count, other: nameOf(view, other) });

export function awardReason(view: View, award: Award): string {
  const { kind, count, other, round } = award;
  const played = view.recap[round ?? -1];
  const text = played?.cues.find((cue) => cue.text)?.text;
  const cue = text
    ? t("quoted", { text })
    : t("recap.aloud", { name: nameOf(view, played?.giver) });
  return t(`award.${kind}.why`, { count, other: nameOf(view, other), cue });
}

export const ratingTitle = ({ level }: Pick<Rating, "level">): string =>
  t(`rating.${level}` as Key);

export function ratingReason({ points, rounds }: Rating): string {
  // Rounding down keeps the figure below the next title's threshold.
  const mean = (Math.floor((10 * points) / rounds) / 10).toLocaleString(
    document.documentElement.lang,
  );
  return t("rating.why", { count: points, mean });
}
