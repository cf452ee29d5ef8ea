/**
 * The pace of Teams' shows. In a reveal the teams' cues and colours come first, and the true colour
 * after. In the ending a few guests' awards come first, and the teams after.
 */

import type { TeamView } from "../../protocol";
import { readAloud } from "../../show/awards";
import {
  CHEERING_MS,
  DRUMROLL_MS,
  ENTRANCE_MS,
  type EndingPlan,
  FULL_PACE,
  OPENING_MS,
  planReveal,
  type RevealPlan,
} from "../../show/pace";
import { hasWon, shownSides } from "../../show/ranking";
import type { RoomView } from "../../view/view";
import { teamsOf } from "./teams";

const FIRST_TEAM_MS = 500;
const TEAM_MS = 1500;
const ALL_TEAMS_MS = 5400;
/** The announcer has time to name the cue that worked, and to tease the one that did not. */
const AFTER_BEST_MS = 3500;
const MISS_MS = 3800;

const gapOf = ({ teams }: RoomView): number => Math.min(TEAM_MS, ALL_TEAMS_MS / teams.length);

export function planTeamsReveal(view: RoomView): RevealPlan {
  return planReveal(view, {
    ...FULL_PACE,
    drumroll: FIRST_TEAM_MS + view.teams.length * gapOf(view) + DRUMROLL_MS,
    allPawns: 1400,
    afterBest: AFTER_BEST_MS,
    afterBullseye: AFTER_BEST_MS,
    miss: MISS_MS,
  });
}

export interface TeamTimes {
  team: TeamView;
  /** Its cues are shown. */
  cues: number;
  /** The colours on which it put its pawns are shown. */
  colours: number;
}

/** These are on the hub's clock. Like any beat, one that a pause has stopped short of is Infinity. */
export function teamTimes(view: RoomView, { start }: { start: number }): TeamTimes[] {
  const gap = gapOf(view);
  const time = (turns: number): number => {
    const at = Math.round(start + FIRST_TEAM_MS + turns * gap);
    return at > (view.paused_at ?? at) ? Number.POSITIVE_INFINITY : at;
  };
  return view.teams.map((team, turn) => ({ team, cues: time(turn), colours: time(turn + 0.5) }));
}

const TEAM_ENTRANCE_MS = 1500;
const RUNNER_UP_MS = 900;

/** The teams that come on before the drumroll, the lowest first. The runner-up waits for it. */
function earlyTeams(view: RoomView): TeamView[] {
  const others = shownSides(view).filter((side) => !hasWon(side));
  return teamsOf(view, others.slice(1).reverse());
}

/** Its entrances are those of the guests whose awards are presented. */
export function planTeamsEnding(view: RoomView): EndingPlan {
  const honoured = readAloud(
    view,
    view.standings.map(({ player }) => player),
  ).reverse();
  const awardsEnd = OPENING_MS + honoured.length * ENTRANCE_MS;
  const drumroll = awardsEnd + earlyTeams(view).length * TEAM_ENTRANCE_MS;
  const climax = drumroll + DRUMROLL_MS;
  return {
    entrances: honoured.map((player, order) => ({
      player,
      players: [player],
      at: OPENING_MS + order * ENTRANCE_MS,
    })),
    drumroll,
    climax,
    done: climax + CHEERING_MS,
  };
}

/** When each team whose place may be shown comes on to the podium, the lowest first. */
export function podiumTimes(
  view: RoomView,
  { drumroll, climax }: EndingPlan,
): { team: TeamView; at: number }[] {
  const early = earlyTeams(view);
  const timeOf = (team: TeamView): number => {
    if (early.includes(team))
      return drumroll - (early.length - early.indexOf(team)) * TEAM_ENTRANCE_MS;
    return team.place === 1 ? climax : climax - RUNNER_UP_MS;
  };
  return teamsOf(view, shownSides(view))
    .reverse()
    .map((team) => ({ team, at: timeOf(team) }));
}
