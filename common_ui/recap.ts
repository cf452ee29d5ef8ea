/** Finds the highlights of a finished game: the best cue and the wildest miss. */

import { stepsBetween } from "./board/geometry";
import { t } from "./i18n";
import type { PawnView, RoundView } from "./protocol";
import { cueText, nameOf, type View } from "./view";

export type Played = RoundView & { target: string };

export interface Highlight {
  title: string;
  text: string;
  cells: string[];
}

export const playedRounds = (view: View): Played[] =>
  view.recap.filter((round): round is Played => round.target !== null);

export const cuesOf = (round: RoundView): string => round.cues.map(cueText).join(" · ");

function highest<T>(items: T[], measure: (item: T) => number): T | undefined {
  return items.filter((item) => measure(item) > 0).sort((a, b) => measure(b) - measure(a))[0];
}

export function highlights(view: View): Highlight[] {
  const rounds = playedRounds(view);
  const found: Highlight[] = [];

  const best = highest(rounds, ({ pawns }) =>
    pawns.reduce((mean, pawn) => mean + (pawn.points ?? 0) / pawns.length, 0),
  );
  if (best) {
    const text = t("recap.best", { cue: cuesOf(best), name: nameOf(view, best.giver) });
    found.push({ title: t("recap.bestTitle"), text, cells: [best.target] });
  }

  const misses: { round: Played; pawn: PawnView }[] = [];
  for (const round of rounds) {
    for (const pawn of round.pawns) if (!pawn.points) misses.push({ round, pawn });
  }
  const wildest = highest(misses, ({ round, pawn }) => stepsBetween(round.target, pawn.cell));
  if (wildest) {
    const { round, pawn } = wildest;
    const text = t("recap.miss", {
      name: nameOf(view, pawn.player),
      cue: cueText(round.cues[pawn.cue - 1] ?? { text: null }),
      steps: stepsBetween(round.target, pawn.cell),
    });
    found.push({ title: t("recap.missTitle"), text, cells: [round.target, pawn.cell] });
  }
  return found;
}
