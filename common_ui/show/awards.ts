/** The ending in words: each award's title and reason, and a table's rating. */

import type { Award, Rating } from "../protocol";
import { type Key, language, t } from "../strings/i18n";
import { nameOf, type RoomView } from "../view/view";

export const awardOf = (view: RoomView, player: string): Award | undefined =>
  view.awards.find((award) => award.player === player);

export const awardTitle = (view: RoomView, { kind, count, other }: Award): string =>
  t(`award.${kind}`, { count, other: nameOf(view, other) });

/** The cue that an award is for, if one was written down. */
export const awardedCue = (view: RoomView, { round }: Award): string | null | undefined =>
  view.recap[round ?? -1]?.cues.find((cue) => cue.text)?.text;

export function awardReason(view: RoomView, award: Award): string {
  const { kind, count, other, round } = award;
  const text = awardedCue(view, award);
  const giver = nameOf(view, view.recap[round ?? -1]?.giver);
  const cue = text ? t("quoted", { text }) : t("recap.aloud", { name: giver });
  return t(`award.${kind}.why`, { count, other: nameOf(view, other), cue });
}

export const ratingTitle = ({ level }: Pick<Rating, "level">): string =>
  t(`rating.${level}` as Key);

/** It is rounded down, so that nobody is shown a figure that they have not reached. */
export const mean = (sum: number, count: number): string =>
  (Math.floor((10 * sum) / count) / 10).toLocaleString(language);

export const ratingReason = ({ points, rounds }: Rating): string =>
  t("rating.why", { count: points, mean: mean(points, rounds) });
