/** The ending in words: the awards, a table's rating, and the rounds that were played. */

import { stepsBetween } from "../board/geometry";
import type { Award, PawnView, Rating, RoundView } from "../protocol";
import { isolated, type Key, listOf, locale, t } from "../strings/i18n";
import { cuesInOwnWords, nameOf, type RoomView, wordingOf } from "../view/view";

export const awardOf = (view: RoomView, player: string): Award | undefined =>
  view.awards.find((award) => award.player === player);

export const awardTitle = (view: RoomView, { kind, count, other }: Award): string =>
  t(`award.${kind}`, { count, other: nameOf(view, other) });

/** These make the best listening, the finest first. */
const WORTH_READING: Award["kind"][] = [
  "best_cue",
  "wildest_miss",
  "big_catch",
  "kindred_spirit",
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

/** What the screens quote of a round: a giver's own words, or else the game's in their language. */
function wordsOf(round: RoundView): string[] {
  if (round.giver) return round.cues.map(({ text }) => text ?? "");
  return round.cues.length ? cuesInOwnWords(round) : [wordingOf(round.topic)?.subject ?? ""];
}

/** The words that earned an award, the better cue first. One said aloud or struck is "". */
export function awardedCues(view: RoomView, award: Award, numbers = award.cues ?? []): string[] {
  const round = view.recap[award.round ?? -1];
  const words = round ? wordsOf(round) : [];
  return round?.giver ? numbers.map((number) => words[number - 1] ?? "") : words;
}

export function awardReason(view: RoomView, award: Award): string {
  const { kind, count, other, round } = award;
  const texts = awardedCues(view, award, [...(award.cues ?? [])].sort());
  const played = view.recap[round ?? -1];
  const cited = played?.cues.filter((_, index) => !played.giver || award.cues?.includes(index + 1));
  // A flashback has no words only when its house has lost them.
  const isStruck = played?.origin || cited?.some(({ struck }) => struck);
  const unquoted = isStruck
    ? t("recap.struck")
    : played?.giver
      ? t("recap.aloud", { name: nameOf(view, played.giver) })
      : t("recap.unworded");
  // One cue must not get the credit for another that was said aloud.
  const isQuotable = texts.length > 0 && texts.every(Boolean);
  // A prompt's subject may have quotation marks of its own, as in: the word “maybe”.
  const quote = (text: string): string =>
    !played?.giver && /[“«]/.test(text) ? text : t("quoted", { text });
  const cue = isQuotable ? listOf(texts.map(quote)) : unquoted;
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

/**
 * A finished game's rounds, without those that were passed over. One that had no right answer gets
 * the colour that was most agreed on. Of one that sides played apart, it has the best side's part.
 */
export const playedRounds = (view: RoomView): Played[] =>
  view.recap
    .filter((round) => !round.number || round === bestPart(view, round.number))
    .map((round) => (round.target ? round : { ...round, target: mostAgreed(round) }))
    .filter((round): round is Played => !!round.target);

function bestPart({ recap }: RoomView, number: number): RoundView | undefined {
  const parts = recap.filter((part) => part.number === number && part.target);
  const earned = parts.map(({ pawns }) =>
    pawns.reduce((sum, { points }) => sum + (points ?? 0), 0),
  );
  return parts[earned.indexOf(Math.max(...earned))];
}

function mostAgreed({ pawns }: RoundView): string | null {
  const agreement = ({ cell }: PawnView): number =>
    pawns.reduce((sum, other) => sum + 1 / (1 + stepsBetween(cell, other.cell)), 0);
  const scored = pawns.filter(({ points }) => points !== null);
  const most = Math.max(...scored.map(agreement));
  return scored.find((pawn) => agreement(pawn) === most)?.cell ?? null;
}

/** A round's cues for a poster, its leading one first. With none written, it says what it was. */
export function posterCues(view: RoomView, round: RoundView): string[] {
  const written = wordsOf(round).map(isolated).filter(Boolean);
  if (round.lead_cue !== 1) written.reverse();
  if (round.cues.some(({ struck }) => struck)) written.push(t("cue.struck"));
  if (written.length) return written;
  if (round.giver) return [t("recap.aloud", { name: nameOf(view, round.giver) })];
  return [t(round.round_kind === "by_eye" ? "recap.fromMemory" : "recap.oldCue")];
}
