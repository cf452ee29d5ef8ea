/** Helpers that read the teams in a view. */

import type { TeamView } from "../../protocol";
import { listOf, t } from "../../strings/i18n";
import type { RoomView } from "../../view/view";

export type TeamId = TeamView["id"];

const COLOURS: Record<TeamId, string> = {
  foxes: "#ff7d24",
  owls: "#b58aff",
  bees: "#ffd61f",
  frogs: "#58d24b",
  whales: "#4aa8ff",
  cats: "#ff96cb",
};

/** The mascot's own colour. Black can be read on each, and each on the dark surround. */
export const teamColour = (id: TeamId): string => COLOURS[id];

export const teamName = (id: TeamId): string => t(`team.${id}`);

export const teamNames = (teams: TeamView[]): string => listOf(teams.map(({ id }) => teamName(id)));

export const teamOf = (view: RoomView, player: string | null | undefined): TeamView | undefined =>
  view.teams.find(({ players }) => players.includes(player ?? ""));

/** In a big room a phone's `teams` lag behind, and only `waiting` is kept up to date. */
export const isReady = ({ waiting }: RoomView, { players }: TeamView): boolean =>
  !players.some((id) => waiting.includes(id));

/** There are several if they share the win, and none until a game has ended with a result. */
export const winningTeams = (view: RoomView): TeamView[] =>
  view.teams.filter(({ place }) => place === 1);

/** The teams that these sides stand for, in the same order. */
export const teamsOf = (view: RoomView, sides: { id: string }[]): TeamView[] =>
  sides.map((side) => view.teams.find(({ id }) => id === side.id)).filter((team) => !!team);
