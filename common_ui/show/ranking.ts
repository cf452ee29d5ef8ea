/** The order of the players, and the place that every screen and line gives each of them. */

import { type Side, sidesOf } from "../modes/sides";
import type { PlayerView } from "../protocol";
import { locale } from "../strings/i18n";
import { findPlayer, isLastRound, type RoomView } from "../view/view";

/** It reads the score of a player or of a side. */
export type Score = (scorer: Pick<Side, "score" | "gained">) => number;

export const scoreBefore: Score = (player) => player.score - (player.gained ?? 0);
export const scoreAfter: Score = (player) => player.score;
export const gainOf: Score = (player) => player.gained ?? 0;

/** The last reveal shows what each has gained, and keeps totals and places for the podium. */
export const totalsAreSecret = (view: RoomView): boolean =>
  view.phase === "reveal" && isLastRound(view);

/** Equal scores keep the order of the seats. */
export function ranked({ players }: Pick<RoomView, "players">, scoreOf: Score): PlayerView[] {
  // The seats are compared too, because sorting is not stable in Chromium 68.
  return [...players].sort(
    (a, b) => scoreOf(b) - scoreOf(a) || players.indexOf(a) - players.indexOf(b),
  );
}

/** The same for sides. Once a game is over, equal scores are in the order of the tie-break. */
export function rankedSides(view: RoomView, scoreOf = scoreAfter): Side[] {
  const sides = sidesOf(view);
  const decided = ({ place }: Side): number => place ?? sides.length;
  return [...sides].sort(
    (a, b) =>
      scoreOf(b) - scoreOf(a) || decided(a) - decided(b) || sides.indexOf(a) - sides.indexOf(b),
  );
}

export const hasWon = ({ place }: Side): boolean => place === 1;

/** Every player on a winning side. */
export const winnersOf = (view: RoomView): string[] =>
  ([] as string[]).concat(
    ...sidesOf(view)
      .filter(hasWon)
      .map(({ players }) => players),
  );

/**
 * The place of a player's side, from 1. Equal scores share one, but none shares it with a winner.
 * At a reveal, `scoreBefore` gives the place from before the round.
 */
export function placeOf(view: RoomView, id: string, scoreOf = scoreAfter): number {
  const sides = sidesOf(view);
  const own = sides.find(({ players }) => players.includes(id));
  const score = own ? scoreOf(own) : 0;
  return own?.place ?? 1 + sides.filter((side) => scoreOf(side) > score || hasWon(side)).length;
}

const MOST_PLACES_WITH_PRESENTER = 3;
/** If only one side were left out, everybody could tell that it was the last. */
export const FEWEST_LEFT_OUT = 2;

/**
 * How many of `count` leading places a screen may show. With a presenter they never reach the last
 * place or those level with it, though a winner is always shown. Early in a game there may be none.
 */
export function placesShown(view: RoomView, count: number, scoreOf = scoreAfter): number {
  if (!view.options.presenter) return count;
  const sides = sidesOf(view);
  const winners = sides.filter(hasWon).length;
  // An ending without a winner ranks nobody.
  if (view.phase === "over" && !winners) return count;
  const lowest = Math.min(...sides.map(scoreOf));
  const aboveLast = sides.filter((side) => scoreOf(side) > lowest).length;
  const discreet = Math.max(1, sides.length - FEWEST_LEFT_OUT);
  const most = Math.min(MOST_PLACES_WITH_PRESENTER, aboveLast, discreet);
  return Math.min(count, Math.max(winners, most));
}

/** The sides whose places may be shown, best first. */
export function shownSides(view: RoomView, scoreOf = scoreAfter): Side[] {
  const sides = rankedSides(view, scoreOf);
  return sides.slice(0, placesShown(view, sides.length, scoreOf));
}

/** Whether a screen may show this player's place and total. */
export const isPlaceShown = (view: RoomView, id: string, scoreOf = scoreAfter): boolean =>
  !view.options.presenter || shownSides(view, scoreOf).some(({ players }) => players.includes(id));

/** A guest who is still "#7" comes before "#10". */
export function byName<T extends { name: string }>(named: T[]): T[] {
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  return [...named].sort((a, b) => compare(a.name, b.name));
}

/** All sides, in an order that tells only the places that may be shown. The rest go by name. */
export function listedSides(view: RoomView, scoreOf = scoreAfter): Side[] {
  const sides = rankedSides(view, scoreOf);
  const rest = sides.splice(placesShown(view, sides.length, scoreOf));
  return rest.length ? [...sides, ...byName(rest)] : sides;
}

/** The players of those sides. */
export const listed = (view: RoomView, scoreOf = scoreAfter): PlayerView[] =>
  ([] as string[])
    .concat(...listedSides(view, scoreOf).map(({ players }) => players))
    .map((id) => findPlayer(view, id));

/** How many places this round has lifted a player. */
export const placesClimbed = (view: RoomView, { id }: PlayerView): number =>
  placeOf(view, id, scoreBefore) - placeOf(view, id);

export function biggestClimber(view: RoomView): PlayerView | undefined {
  const climbs = view.players.map((player) => placesClimbed(view, player));
  const most = Math.max(0, ...climbs);
  return most ? view.players[climbs.indexOf(most)] : undefined;
}

/** How far a reveal has got in counting up the scores. */
export interface Count {
  /** Both are false outside a reveal. */
  begun: boolean;
  finished: boolean;
  scoreOf: Score;
}

/** What the scoreboard's rows are ranked by at this point of the count. */
export function scoreboardOrder(view: RoomView, count: Count): Score {
  if (totalsAreSecret(view)) return count.begun ? gainOf : scoreBefore;
  return count.finished ? scoreAfter : scoreBefore;
}
