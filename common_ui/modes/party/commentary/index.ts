/** What is said in Party: the standings and the title of each act, and then the act's own lines. */

import type { Beat } from "../../../commentary/schedule";
import { say } from "../../../commentary/words";
import type { ActView, Board, PlayerView } from "../../../protocol";
import type { RevealPlan } from "../../../show/pace";
import { isPlaceShown } from "../../../show/ranking";
import { type Key, tIfKnown } from "../../../strings/i18n";
import { namesOf, type RoomView } from "../../../view/view";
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
    const beats = [...openingBeats(view, act), ...commentaryOn(view).beats(view, act, opensAt)];
    if (act.last && act.stage === "guess" && act.round === act.rounds) {
      const wordings = [say(view, "voice.act.finalNext")];
      beats.push({ id: "final next", wordings, at: opensAt });
    }
    return beats;
  }

  override ownRevealBeats(view: RoomView, board: Board | null, times: RevealPlan): Beat[] {
    return board ? commentaryOn(view).revealBeats(view, board, times) : [];
  }
}

function openingBeats(view: RoomView, act: ActView): Beat[] {
  if (act.title_at === null) return [];
  const key = `voice.act.${view.round_kind}`;
  const title = tIfKnown(key) ? say(view, key as Key, {}, Math.floor(act.number / 2)) : "";
  const last = isLastByTheClock(act) ? say(view, "voice.act.last") : "";
  const standings = last || (act.number > 1 ? standingsLine(view, act) : "");
  return [
    { id: "standings", wordings: [standings], at: view.since, endBy: act.title_at },
    { id: "title", wordings: [title], at: act.title_at },
  ];
}

function standingsLine(view: RoomView, { gains, number }: ActView): string {
  const best = (scoreOf: (player: PlayerView) => number): string[] => {
    const most = Math.max(1, ...view.players.map(scoreOf));
    return view.players.filter((player) => scoreOf(player) === most).map(({ id }) => id);
  };
  const leaders = best(({ score }) => score);
  const earlier = best(({ id, score }) => score - (gains[id] ?? 0));
  const winners = best(({ id }) => gains[id] ?? 0);
  const line = (key: Key, players: string[]): string => {
    const names = namesOf(view, players);
    return say(view, key, { name: names, names }, number);
  };
  const isPair = leaders.length === 2 && leaders.every((id) => isPlaceShown(view, id));
  if (leaders.length !== 1) return isPair ? line("voice.act.level", leaders) : "";
  if (number === 2 || `${leaders}` !== `${earlier}`) return line("voice.lead", leaders);
  const hasRival = winners.length === 1 && winners[0] !== leaders[0];
  return hasRival ? line("voice.act.won", winners) : line("voice.act.stillLeads", leaders);
}
