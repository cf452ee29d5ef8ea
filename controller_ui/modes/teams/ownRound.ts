/** A team's own round, in the shape of the round that a whole table plays in Classic. */

import { isBeforeReveal } from "../../../common_ui/view/view";
import type { SeatView } from "../../seats/seat";

export const isBenched = ({ you }: SeatView): boolean => !!you.team?.benched.includes(you.id);

/** Its phase is the team's own, which runs ahead of the room's once the team has done its part. */
export function teamsRound(view: SeatView): SeatView {
  const { team } = view.you;
  if (!team) return view;
  const { giver, placer, cues, pawns } = team;
  // A reveal keeps every team's pawns, because its timeline goes by them.
  if (!isBeforeReveal(view)) return { ...view, giver, cues };
  if (!team.choosing) {
    return { ...view, giver, cues, pawns, phase: cues.length ? "cue2" : "cue1" };
  }
  return {
    ...view,
    giver,
    cues,
    pawns,
    turn: placer,
    phase: cues.length > 1 ? "guess2" : "guess1",
  };
}
