import { stepsBetween } from "../../../board/geometry";
import type { Beat } from "../../../commentary/schedule";
import { say } from "../../../commentary/words";
import type { ActView, Board, PawnView } from "../../../protocol";
import type { RevealPlan } from "../../../show/pace";
import { cuesInOwnWords, nameOf, type RoomView } from "../../../view/view";
import { ActCommentary, hurryBeats } from "./act";

export class Final extends ActCommentary {
  override beats(view: RoomView, _act: ActView, at: number): Beat[] {
    const [cue, second] = cuesInOwnWords(view);
    const wordings = second ? [say(view, "voice.act.finalCues", { cue, second })] : [];
    return [{ id: "cues", wordings, at }, ...hurryBeats(view, say(view, "voice.act.castNow"))];
  }

  /** A word for each net as it is cast. None of them tells what it does to the totals. */
  override revealBeats(view: RoomView, _board: Board, times: RevealPlan): Beat[] {
    const fates = times.pawns.map(({ pawn }) => fateOf(view, pawn));
    const nets = times.pawns.map(({ pawn, at }, order): Beat => {
      const [name, fate = "netEmpty"] = [nameOf(view, pawn.player), fates[order]];
      const take = fates.slice(0, order).filter((earlier) => earlier === fate).length;
      const wordings = [say(view, `voice.act.${fate}`, { name }, take)];
      const endBy = times.pawns[order + 1]?.at ?? times.done;
      return { id: `net ${pawn.player}`, wordings, at, endBy };
    });
    const wordings = [say(view, "voice.act.netsIn")];
    return [{ id: "suspense", wordings, at: view.since, endBy: times.landed }, ...nets];
  }
}

function fateOf({ target }: RoomView, { cell, net, points }: PawnView) {
  if (points) return net === 0 ? "netJackpot" : "netHolds";
  return stepsBetween(cell, target ?? cell) === (net ?? 0) + 1 ? "netClose" : "netEmpty";
}
