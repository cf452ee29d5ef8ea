/** The order of the players, and the place that every screen and line gives each of them. */

import type { PlayerView } from "../protocol";
import { isLastRound, type RoomView, type View } from "../view/view";

type Score = (player: PlayerView) => number;

export const scoreBefore: Score = (player) => player.score - (player.gained ?? 0);
export const scoreAfter: Score = (player) => player.score;

/** The last reveal shows what each has gained, and keeps totals and places for the podium. */
export const totalsAreSecret = (view: RoomView): boolean =>
  view.phase === "reveal" && isLastRound(view);

/** Equal scores keep the order of the seats. */
export function ranked({ players }: Pick<View, "players">, scoreOf: Score): PlayerView[] {
  // The seats are compared too, because sorting is not stable in Chromium 68.
  return [...players].sort(
    (a, b) => scoreOf(b) - scoreOf(a) || players.indexOf(a) - players.indexOf(b),
  );
}

type Table = Pick<View, "players" | "standings" | "winner">;

/**
 * A player's place, from 1. Equal scores share one, but a game's winner has first place alone.
 * At a reveal, `scoreBefore` gives the place from before the round.
 */
export function placeOf(view: Table, id: string, scoreOf = scoreAfter): number {
  const scores = view.winner
    ? view.standings
    : view.players.map((player) => ({ player: player.id, score: scoreOf(player) }));
  const own = scores.find(({ player }) => player === id)?.score ?? 0;
  return (
    1 +
    scores.filter(({ player, score }) => score > own || (player === view.winner && player !== id))
      .length
  );
}

/** How many places this round has lifted a player. */
export const placesClimbed = (view: Table, { id }: PlayerView): number =>
  placeOf(view, id, scoreBefore) - placeOf(view, id);

export function biggestClimber(view: Table): PlayerView | undefined {
  const climbs = view.players.map((player) => placesClimbed(view, player));
  const most = Math.max(0, ...climbs);
  return most ? view.players[climbs.indexOf(most)] : undefined;
}

/** How far a reveal has got in counting up the scores. */
export interface Count {
  /** Both are false outside a reveal. */
  begun: boolean;
  finished: boolean;
  scoreOf: (player: PlayerView) => number;
}
