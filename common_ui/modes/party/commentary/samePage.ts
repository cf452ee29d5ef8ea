import type { Beat } from "../../../commentary/schedule";
import { regionName, say } from "../../../commentary/words";
import type { ActView, Board } from "../../../protocol";
import type { RevealPlan } from "../../../show/pace";
import { couldBeCalled, plainColourOf } from "../../../view/pawns";
import { nameOf, namesOf, type RoomView, wordingOf } from "../../../view/view";
import { ActCommentary, sameCell } from "./act";

export class SamePage extends ActCommentary {
  override beats(_view: RoomView, { topic }: ActView, at: number): Beat[] {
    return [{ id: "prompt", wordings: [wordingOf(topic)?.text ?? ""], at }];
  }

  /** First the colours that the room chose, and then who matched whom. */
  override revealBeats(view: RoomView, board: Board, times: RevealPlan): Beat[] {
    return [
      { id: "camps", wordings: [campsLine(view, board)], at: times.landed, endBy: times.done },
      {
        id: "match",
        wordings: [matchLine(view)],
        at: times.best,
        endBy: times.done,
        optional: true,
      },
    ];
  }
}

function campsLine(view: RoomView, board: Board): string {
  const { pawns } = view;
  const colours = pawns.map(({ cell }) => plainColourOf(board, cell));
  const size = (colour = ""): number => (colour ? colours.filter((c) => c === colour).length : 0);
  const [first = "", second = ""] = [...new Set(colours)]
    .filter(Boolean)
    .sort((a, b) => size(b) - size(a) || a.localeCompare(b));
  const colour = regionName(first);
  const others = pawns.filter(({ cell }) => !couldBeCalled(board, cell, first));
  if (pawns.length < 3) return "";
  if (size(first) === pawns.length) return say(view, "voice.act.allSay", { colour });
  if (size(first) === pawns.length - 1 && others[0] && pawns.length > 3) {
    return say(view, "voice.act.allBut", { colour, name: nameOf(view, others[0].player) });
  }
  if (size(second) > 1) return say(view, "voice.act.split", { colour, rival: regionName(second) });
  return size(first) > 2 ? say(view, "voice.act.someSay", { colour, count: size(first) }) : "";
}

function matchLine(view: RoomView): string {
  const most = Math.max(0, ...view.pawns.map(({ points }) => points ?? 0));
  if (!most) return view.pawns.length > 1 ? say(view, "voice.act.noMatch") : "";
  const closest = view.pawns.filter(({ points }) => points === most);
  // Where several pairs are equally close, a different one is named in each round.
  const { player = "", matches = [] } = closest[view.round % closest.length] ?? {};
  const names = namesOf(view, [player, ...matches.slice(0, 1)]);
  return sameCell(view) || say(view, "voice.act.match", { names });
}
