/** The ending: a few awards, each on its entrance, then the winner or the table's rating. */

import { outcomeRemark } from "../house/remarks";
import { modeOf } from "../modes";
import { awardedCues, awardOf, readAloud } from "../show/awards";
import { endingTimes } from "../show/timeline";
import { hasResult, nameOf, type RoomView } from "../view/view";
import type { Beat } from "./schedule";
import { quoted, say } from "./words";

/** The nearest pawn of a player is called close if it was no further off than this. */
const CLOSE_CELLS = 3;
/** These tell that their winner was far behind, or never scored. */
const OF_LOSING = ["comeback", "good_sport"];
/** The lines that follow the result each leave this long for a cheer. */
const APPLAUSE_MS = 700;

export function endingBeats(view: RoomView, sceneBegan: number): Beat[] {
  if (!hasResult(view)) return [];
  if (view.show_skipped) return resultBeats(view, sceneBegan);

  const { start, entrances, drumroll, climax } = endingTimes(view);
  const early = entrances.filter(({ at }) => at < drumroll);
  // The last two come on with the result, so their awards follow it, and the winner's is first.
  const finalists = entrances.filter(({ at }) => at >= drumroll).reverse();
  const presented = [...early, ...finalists].map(({ player }) => player);
  const chosen = readAloud(view, presented);
  const read = presented.filter((player) => chosen.includes(player));
  const award = (player: string, at: number, endBy?: number): Beat => ({
    id: `award ${player}`,
    wordings: read.includes(player) ? awardWordings(view, player, read) : [],
    at,
    endBy,
  });
  const roll = modeOf(view).commentary.drumroll(view);
  const opening = say(view, "voice.awards");
  return [
    { id: "awards", wordings: [opening], at: start, endBy: early[0]?.at ?? drumroll },
    ...early.map(({ player, at }, order) => award(player, at, early[order + 1]?.at ?? drumroll)),
    { id: "drumroll", wordings: [roll], at: drumroll, endBy: climax, optional: true },
    ...resultBeats(view, climax),
    ...finalists.map(({ player }) => ({ ...award(player, climax), pause: APPLAUSE_MS })),
    { id: "goodbye", wordings: [say(view, "voice.goodbye")], at: climax, pause: APPLAUSE_MS },
  ];
}

function resultBeats(view: RoomView, at: number): Beat[] {
  return [
    { id: "result", wordings: [modeOf(view).commentary.result(view)], at },
    { id: "house", wordings: [outcomeRemark(view)], at, pause: APPLAUSE_MS },
  ];
}

function awardWordings(view: RoomView, player: string, read: string[]): string[] {
  const award = awardOf(view, player);
  if (!award) return [];
  const order = read.indexOf(player);
  const take = read.slice(0, order).filter((id) => awardOf(view, id)?.kind === award.kind).length;
  const cue = quoted(awardedCues(view, award)[0]);
  const blanks = { name: nameOf(view, player), other: nameOf(view, award.other), cue };
  const cheer = say(view, "voice.cheer", blanks, order);
  const cueMissing = !cue && (award.kind === "best_cue" || award.kind === "clearest_cue");
  const notSoClose = award.kind === "closest" && award.count > CLOSE_CELLS;
  const tellsOfLosing = view.options.presenter && OF_LOSING.includes(award.kind);
  if (cueMissing || notSoClose || tellsOfLosing) return [cheer];
  return [say(view, `voice.award.${award.kind}`, blanks, take), cheer];
}
