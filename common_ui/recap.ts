import type { RoundView } from "./protocol";
import type { View } from "./view";

export type Played = RoundView & { target: string };

/** A finished game's rounds, without those that were passed over. */
export const playedRounds = (view: View): Played[] =>
  view.recap.filter((round): round is Played => round.target !== null);
