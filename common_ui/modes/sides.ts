/**
 * Those who compete for a place: each team, or else each player. The modes' classes use the ranking
 * that is built on this, so it cannot be a method of theirs without imports forming a circle.
 */

import { t } from "../strings/i18n";
import type { RoomView } from "../view/view";

export interface Side {
  id: string;
  name: string;
  players: string[];
  score: number;
  gained: number | null;
  /** It is set where the hub has decided it, as it has for every winner. */
  place: number | null;
}

export function sidesOf(view: RoomView): Side[] {
  if (view.mode === "teams")
    return view.teams.map((team) => ({ ...team, name: t(`team.${team.id}`) }));
  if (view.phase !== "over" && !view.winner) {
    return view.players.map((player) => ({ ...player, players: [player.id], place: null }));
  }
  const names = new Map([...view.players, ...view.others].map(({ id, name }) => [id, name]));
  return view.standings.map(({ player: id, score }) => {
    const place = id === view.winner ? 1 : null;
    return { id, name: names.get(id) ?? "", players: [id], score, gained: null, place };
  });
}
