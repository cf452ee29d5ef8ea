/** The ending in words: the awards, a table's rating, and the rounds that were played. */

import type { Award, Rating, RoundView } from "../protocol";
import { isolated, type Key, listOf, locale, t } from "../strings/i18n";
import { nameOf, type RoomView } from "../view/view";

export const awardOf = (view: RoomView, player: string): Award | undefined =>
  view.awards.find((award) => award.player === player);

export const awardTitle = (view: RoomView, { kind, count, other }: Award): string =>
  t(`award.${kind}`, { count, other: nameOf(view, other) });

/** These make the best listening, the finest first. */
const WORTH_READING: Award["kind"][] = [
  "best_cue",
  "wildest_miss",
  "clearest_cue",
  "mind_reader",
  "comeback",
  "most_bullseyes",
];
const MOST_READ = 3;

/** Those of the presented players whose awards the announcer reads. */
export function readAloud(view: RoomView, presented: string[]): string[] {
  const awards = view.awards.filter(({ player }) => presented.includes(player));
  const finest = WORTH_READING.map((kind) => awards.find((award) => award.kind === kind));
  const inOrder = [...new Set([...finest, ...awards])].filter((award) => !!award);
  return inOrder.slice(0, MOST_READ).map(({ player }) => player);
}

/** The text of one of the cues that earned an award, if it was written down. */
export const awardedCue = (view: RoomView, award: Award, cue = award.cues?.[0] ?? 0): string =>
  view.recap[award.round ?? -1]?.cues[cue - 1]?.text ?? "";

export function awardReason(view: RoomView, award: Award): string {
  const { kind, count, other, round } = award;
  const texts = [...(award.cues ?? [])].sort().map((cue) => awardedCue(view, award, cue));
  const giver = nameOf(view, view.recap[round ?? -1]?.giver);
  // One cue must not get the credit for another that was said aloud.
  const cue =
    texts.length && texts.every(Boolean)
      ? listOf(texts.map((text) => t("quoted", { text })))
      : t("recap.aloud", { name: giver });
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

/** A round's cues for a poster, its leading one first. With none written, it names the giver. */
export function posterCues(view: RoomView, { cues, giver, lead_cue }: RoundView): string[] {
  const inOrder = lead_cue === 1 ? cues : [...cues].reverse();
  const written = inOrder.map(({ text }) => isolated(text ?? "")).filter(Boolean);
  return written.length ? written : [t("recap.aloud", { name: nameOf(view, giver) })];
}
