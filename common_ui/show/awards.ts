/** The ending in words: the awards, a table's rating, and the rounds that were played. */

import type { Award, Rating, RoundView } from "../protocol";
import { isolated, type Key, locale, t } from "../strings/i18n";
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
  (Math.floor((10 * sum) / count) / 10).toLocaleString(locale());

export const ratingReason = ({ points, rounds }: Rating): string =>
  t("rating.why", { count: points, mean: mean(points, rounds) });

export type Played = RoundView & { target: string };

/** A finished game's rounds, without those that were passed over. */
export const playedRounds = (view: RoomView): Played[] =>
  view.recap.filter((round): round is Played => round.target !== null);

/** A round's cues for a poster. If none was written down, it has the giver's name instead. */
export function posterCues(view: RoomView, { cues, giver }: RoundView): string[] {
  const written = cues.map(({ text }) => isolated(text ?? "")).filter(Boolean);
  return written.length ? written : [t("recap.aloud", { name: nameOf(view, giver) })];
}
