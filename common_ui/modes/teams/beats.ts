/** The pace of Teams' reveal: the teams' cues and colours come first, and the true colour after. */

import type { TeamView } from "../../protocol";
import { DRUMROLL_MS, FULL_PACE, planReveal, type RevealPlan } from "../../show/pace";
import { revealTimes } from "../../show/timeline";
import type { RoomView } from "../../view/view";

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
export function teamTimes(view: RoomView): TeamTimes[] {
  const [{ start }, gap] = [revealTimes(view), gapOf(view)];
  const time = (turns: number): number => {
    const at = Math.round(start + FIRST_TEAM_MS + turns * gap);
    return at > (view.paused_at ?? at) ? Number.POSITIVE_INFINITY : at;
  };
  return view.teams.map((team, turn) => ({ team, cues: time(turn), colours: time(turn + 0.5) }));
}
