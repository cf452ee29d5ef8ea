import type { Observations } from "../../../commentary/choices";
import type { Beat } from "../../../commentary/schedule";
import { say } from "../../../commentary/words";
import type { ActView, Board } from "../../../protocol";
import type { RevealPlan } from "../../../show/pace";
import { cuesInOwnWords, nameOf, type RoomView } from "../../../view/view";
import { ActCommentary } from "./act";

export class Flashback extends ActCommentary {
  override beats(view: RoomView, { origin }: ActView, at: number): Beat[] {
    const blanks = { name: origin?.name, cue: cuesInOwnWords(view).join(", ") };
    const line = say(view, blanks.name ? "voice.act.onceSaid" : "voice.act.someoneSaid", blanks);
    return blanks.cue ? [{ id: "cue", wordings: [line], at }] : [];
  }

  /** What everybody wants to know is how its author did. */
  override revealBeats(
    view: RoomView,
    board: Board,
    times: RevealPlan,
    noticed: Observations,
  ): Beat[] {
    const name = view.act?.origin?.name;
    const own = view.pawns.find(({ player }) => nameOf(view, player) === name);
    if (!own) return super.revealBeats(view, board, times, noticed);
    const line = say(view, own.points ? "voice.act.knewOwn" : "voice.act.forgotOwn", { name });
    return [{ id: "verdict", wordings: [line], at: times.best, endBy: times.done }];
  }
}
