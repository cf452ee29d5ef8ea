import { luminanceOf } from "../../../board/colours";
import type { Beat } from "../../../commentary/schedule";
import { say } from "../../../commentary/words";
import type { ActView, Board } from "../../../protocol";
import { onTarget } from "../../../view/pawns";
import { nameOf, type RoomView } from "../../../view/view";
import { ActCommentary } from "./act";

/** A colour is lighter than another if it gives out this many times as much light. */
const LIGHTER = 1.15;
const MOST_SHARE = 2 / 3;

export class ByEye extends ActCommentary {
  /** The title has said what to do, and nobody is talked at while they hold a colour in mind. */
  override beats(view: RoomView, act: ActView): Beat[] {
    if (act.stage === "guess" || act.round === 1) return [];
    const wordings = [say(view, "voice.act.look", {}, act.round)];
    return act.stage === "ready" ? [{ id: "look", wordings, at: view.since }] : [];
  }

  protected override colourRemarks(view: RoomView, board: Board): string[] {
    return [drift(view, board), ...super.colourRemarks(view, board)];
  }

  protected override verdict(view: RoomView): string {
    const [player, another] = onTarget(view);
    if (!player || another) return super.verdict(view);
    return say(view, "voice.act.remembered", { name: nameOf(view, player) });
  }
}

/** For a room that remembered the colour as lighter than it was, or as darker. */
function drift(view: RoomView, board: Board): string {
  const light = (cell: string | null): number => luminanceOf(board.cells[cell ?? ""] ?? "");
  const ratios = view.pawns.map(({ cell }) => light(cell) / light(view.target));
  const most = (test: (ratio: number) => boolean): boolean =>
    ratios.filter(test).length >= Math.max(3, MOST_SHARE * view.players.length);
  if (most((ratio) => ratio > LIGHTER)) return say(view, "voice.act.lighter");
  return most((ratio) => ratio < 1 / LIGHTER) ? say(view, "voice.act.darker") : "";
}
