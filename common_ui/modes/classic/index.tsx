/** What both screens draw and say in Classic. Another mode overrides whatever differs in it. */

import type { JSX } from "preact";
import { centreOf } from "../../board/geometry";
import { Pawns, type Pen, paintPawn } from "../../board/Pawn";
import type { PawnView, PlayerView } from "../../protocol";
import type { Count } from "../../show/ranking";
import { t } from "../../strings/i18n";
import { findPlayer, nameOf, type RoomView } from "../../view/view";
import { ClassicCommentary } from "./commentary";

/** A pawn in How to play: its body, its cell, and the cue that it answers. */
export type ExamplePawn = [pawn: number, cell: string, cue: number];

export class Classic {
  readonly commentary = new ClassicCommentary();
  /** The colour of the mode's tile in the lobby. */
  readonly colour: string = "var(--gold)";
  /** How many of the leaders the scoreboard lists, and the ending presents. */
  readonly mostLeaders: number = Number.POSITIVE_INFINITY;
  readonly examplePawns: ExamplePawn[] = [
    [0, "F21", 1],
    [1, "C16", 1],
    [3, "F15", 1],
    [3, "F17", 2],
    [1, "E18", 2],
    [0, "D20", 2],
  ];

  /** The round's pawns, on the whole board. */
  pawns(view: RoomView): JSX.Element {
    return <Pawns view={view} />;
  }

  /** Returns a function that paints the same on a canvas, for each frame of the drumroll. */
  pawnPainter(view: RoomView): (pen: Pen) => void {
    return (pen) => {
      for (const { player, cell } of view.pawns) {
        const { x, y } = centreOf(cell);
        paintPawn(pen, findPlayer(view, player), x, y, 0.84);
      }
    };
  }

  /** The pawns that get a place in the reveal's close-up. */
  pawnsInShot(view: RoomView): PawnView[] {
    return view.pawns;
  }

  /** What is drawn over the cursors to tell whose they are. `aims` has each player's cell. */
  cursorLabels(_view: RoomView, _aims: [string, string][]): JSX.Element[] {
    return [];
  }

  aboveScores(_view: RoomView, _count: Count): JSX.Element | null {
    return null;
  }

  belowScores(_view: RoomView, _count: Count): JSX.Element | null {
    return null;
  }

  /** The score beside a player's name, or null if they have none of their own. */
  ownScore(player: PlayerView, count: Count): number | null {
    return count.scoreOf(player);
  }

  /** The players whose rows on the scoreboard are lit. */
  litRows(view: RoomView): string[] {
    return view.phase === "reveal" ? [] : view.waiting;
  }

  /** The sentence for waiting on the one player whose turn it is to guess. */
  guessingLine(view: RoomView): string {
    return t("wait.guess", { name: nameOf(view, view.waiting[0]) });
  }

  /** The label of the button that closes the last reveal. */
  finishLabel(): string {
    return t("reveal.finish");
  }

  /** The ending's headline. */
  resultLine(view: RoomView): string {
    return view.winner ? t("over.wins", { name: nameOf(view, view.winner) }) : t("over.noWinner");
  }
}
