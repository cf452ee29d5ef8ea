/** The order of the players before and after a reveal. Equal scores keep the order of the seats. */

import type { PlayerView } from "../protocol";
import type { View } from "../view/view";

type Score = (player: PlayerView) => number;

export const scoreBefore: Score = (player) => player.score - (player.gained ?? 0);
export const scoreAfter: Score = (player) => player.score;

export function ranked({ players }: Pick<View, "players">, scoreOf: Score): PlayerView[] {
  // The seats are compared too, because sorting is not stable in Chromium 68.
  return [...players].sort(
    (a, b) => scoreOf(b) - scoreOf(a) || players.indexOf(a) - players.indexOf(b),
  );
}

/** How many places this round has lifted a player. Equal scores share a place. */
export function placesClimbed({ players }: Pick<View, "players">, player: PlayerView): number {
  const ahead = (scoreOf: Score): number =>
    players.filter((other) => scoreOf(other) > scoreOf(player)).length;
  return ahead(scoreBefore) - ahead(scoreAfter);
}

export function biggestClimber(view: Pick<View, "players">): PlayerView | undefined {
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
