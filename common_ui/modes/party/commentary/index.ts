/** What is said in Party: the title of each act, and then the act's own lines. */

import type { Observations } from "../../../commentary/choices";
import type { Beat } from "../../../commentary/schedule";
import { say } from "../../../commentary/words";
import type { ActView, Board } from "../../../protocol";
import type { RevealPlan } from "../../../show/pace";
import { type Key, tIfKnown } from "../../../strings/i18n";
import type { RoomView } from "../../../view/view";
import { ClassicCommentary } from "../../classic/commentary";
import { isLastByTheClock } from "../acts";
import type { ActKind } from "../acts/act";
import { ActCommentary } from "./act";
import { ByEye } from "./byEye";
import { Final } from "./final";
import { Flashback } from "./flashback";
import { SamePage } from "./samePage";

const USUAL = new ActCommentary();
const ACTS: Partial<Record<ActKind, ActCommentary>> = {
  same_page: new SamePage(),
  by_eye: new ByEye(),
  flashback: new Flashback(),
  final: new Final(),
};
const commentaryOn = ({ round_kind }: RoomView): ActCommentary =>
  (round_kind && ACTS[round_kind]) || USUAL;

export class PartyCommentary extends ClassicCommentary {
  /** The timer hurries everybody. */
  override readonly callGuesserAfterMs = null;

  override ownRoundBeats(view: RoomView, sceneBegan: number): Beat[] {
    const { act } = view;
    if (!act || view.objection) return [];
    const opensAt = act.title_at === null ? sceneBegan : act.opens_at;
    return [...openingBeats(view, act), ...commentaryOn(view).beats(view, act, opensAt)];
  }

  override ownRevealBeats(
    view: RoomView,
    board: Board | null,
    times: RevealPlan,
    noticed: Observations,
  ): Beat[] {
    return board ? commentaryOn(view).revealBeats(view, board, times, noticed) : [];
  }
}

function openingBeats(view: RoomView, act: ActView): Beat[] {
  if (act.title_at === null) return [];
  const key = `voice.act.${view.round_kind}`;
  const title = tIfKnown(key) ? say(view, key as Key, {}, Math.floor(act.number / 2)) : "";
  const last = isLastByTheClock(act) ? say(view, "voice.act.last") : "";
  return [
    { id: "last", wordings: [last], at: view.since, endBy: act.title_at },
    { id: "title", wordings: [title], at: act.title_at },
  ];
}
