/** Remarks on what the house remembers: a returning champion, a streak and a record. */

import type { Beat } from "../commentary/schedule";
import { say } from "../commentary/words";
import { nameOf, type RoomView } from "../view/view";

/** When the reigning champion came into the lobby. */
export interface Homecoming {
  player: string;
  at: number;
}

/** A room with a presenter hears nothing of a house's honours. */
const honoursOf = ({ house, options }: RoomView) => (options.presenter ? null : house);

/** The reigning champion's id, if they are here and no game has ended in this room yet. */
export function returningChampion(view: RoomView): string | null {
  const champion = honoursOf(view)?.champion;
  return champion?.returning ? champion.player : null;
}

/** `at` is when the champion is taken to have come, if this is the first view that has them. */
export function noteHomecoming(
  before: Homecoming | null,
  view: RoomView,
  at: number,
): Homecoming | null {
  const player = returningChampion(view);
  if (!player) return null;
  return before?.player === player ? before : { player, at };
}

export function homecomingBeats(view: RoomView, homecoming: Homecoming | null): Beat[] {
  if (!homecoming) return [];
  const { player, at } = homecoming;
  const blanks = { name: nameOf(view, player), count: view.house?.champion?.streak ?? 1 };
  const key = blanks.count > 1 ? "voice.championOnStreak" : "voice.championBack";
  return [{ id: `champion ${player}`, wordings: [say(view, key, blanks, 0)], at }];
}

/** What the game that has just ended did to the house's honours. It is empty if that is no news. */
export function outcomeRemark(view: RoomView): string {
  const outcome = honoursOf(view)?.outcome;
  if (!outcome) return "";
  const name = nameOf(view, view.winner);
  if (outcome.is_record) {
    return say(view, outcome.beaten ? "voice.houseRecord" : "voice.firstRecord", {}, 0);
  }
  if (outcome.streak > 1) return say(view, "voice.winStreak", { name, count: outcome.streak }, 0);
  // The hub names nobody if the last champion did not play, or was removed.
  if (!outcome.dethroned) return "";
  return say(view, "voice.crownTaken", { name, other: outcome.dethroned }, 0);
}
