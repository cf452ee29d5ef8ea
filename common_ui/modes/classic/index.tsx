/** What both screens draw and say in Classic. Another mode overrides whatever differs in it. */

import type { JSX } from "preact";
import { Pawns, type Pen, paintPawns } from "../../board/Pawn";
import type { PawnView, PlayerView } from "../../protocol";
import {
  type EndingPlan,
  FULL_PACE,
  planEnding,
  planReveal,
  type RevealPlan,
} from "../../show/pace";
import type { Count } from "../../show/ranking";
import { t } from "../../strings/i18n";
import { onTarget } from "../../view/pawns";
import { findPlayer, nameOf, namesOrCount, type RoomView, type View } from "../../view/view";
import { ClassicBook } from "./book";
import { ClassicCommentary } from "./commentary";
import { ClassicManagement } from "./management";
import { ClassicPoster } from "./poster";

/** A pawn in How to play: its body, its cell, and the cue that it answers. */
export type ExamplePawn = [pawn: number, cell: string, cue: number];

export interface Verdict {
  cheer: string;
  /** Whom it is for, or "" if nobody is singled out. */
  who: string;
}

export type RuleTopic =
  "pick" | "cue1" | "cue2" | "limits" | "score" | "end" | "timer" | "audience";
/** How to play, by topic. One that does not apply has no text. */
export type RuleTexts = Record<RuleTopic, string>;

export interface Slide {
  title: string;
  picture: JSX.Element;
}

export class Classic {
  readonly commentary = new ClassicCommentary();
  readonly management = new ClassicManagement();
  readonly book = new ClassicBook();
  readonly poster = new ClassicPoster();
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
    return (pen) => paintPawns(pen, view);
  }

  revealPlan(view: RoomView): RevealPlan {
    return planReveal(view, FULL_PACE);
  }

  endingPlan(view: RoomView): EndingPlan {
    return planEnding(view, this.mostLeaders);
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

  /** The scoreboard's list, if it is not one of players. */
  scoreRows(_view: View, _count: Count, _compact?: boolean): JSX.Element | null {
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

  /** The mode's own words for what is going on, where those of its phase would be untrue. */
  stageLine(_view: RoomView): string | null {
    return null;
  }

  /** The same, for what comes next. */
  comingLine(_view: RoomView): string | null {
    return null;
  }

  /** Why the game has paused itself. */
  unattendedLine(): string {
    return t("wait.unattended");
  }

  /** The sentence for waiting on the one player whose turn it is to guess. */
  guessingLine(view: RoomView): string {
    return t("wait.guess", { name: nameOf(view, view.waiting[0]) });
  }

  /** The cheer at a reveal, once the best pawns have scored. */
  verdict(view: RoomView): Verdict | null {
    const names = onTarget(view).map((id) => nameOf(view, id));
    return names.length ? { cheer: t("reveal.bullseye"), who: namesOrCount(names) } : null;
  }

  /** What the cues earned. */
  earnedLine(view: RoomView): string {
    const { name, gained } = findPlayer(view, view.giver);
    return t("reveal.giver", { name, count: gained ?? 0 });
  }

  /** What the table is playing for. This round's points are left out until they are `counted`. */
  goalLine(_view: RoomView, _counted: boolean): string {
    return "";
  }

  /** The house's record, under the mode's name in the lobby. */
  recordLine(_view: RoomView): string {
    return "";
  }

  /** The label of the button that closes the last reveal. */
  finishLabel(): string {
    return t("reveal.finish");
  }

  /** The ending's headline. */
  resultLine(view: RoomView): string {
    return view.winner ? t("over.wins", { name: nameOf(view, view.winner) }) : t("over.noWinner");
  }

  /** The line under the result: how a tie for first place was broken, if there was one. */
  resultReason(view: RoomView): string {
    const [name, score = 0] = [nameOf(view, view.winner), view.standings[0]?.score];
    return view.tie_break ? t(`tie.${view.tie_break}`, { name, score }) : "";
  }

  /** The words for the mode's own codes in the file of results. */
  resultsWords(_view: RoomView): Record<string, string> {
    return {};
  }

  /** The rules in How to play. `usual` tells of one giver at a time, with two cues. */
  ruleTexts(_view: RoomView, usual: RuleTexts): RuleTexts {
    return usual;
  }

  /** A slide of the TV's How to play, if it is not about the example round. */
  ownSlide(_topic: RuleTopic): Slide | null {
    return null;
  }
}
