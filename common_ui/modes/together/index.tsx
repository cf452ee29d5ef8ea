/** Together: the guessers agree on one pawn for each cue, and the whole table has one score. */

import type { JSX } from "preact";
import { moveTo } from "../../board/geometry";
import { PawnShape } from "../../board/Pawn";
import { mean, ratingReason, ratingTitle } from "../../show/awards";
import { type Count, scoreAfter, scoreBefore, totalsAreSecret } from "../../show/ranking";
import { t } from "../../strings/i18n";
import { findPlayer, nameOf, type RoomView } from "../../view/view";
import { Classic, type ExamplePawn, type Verdict } from "../classic";
import { guessersConfer, isDoubled, TogetherCommentary } from "./commentary";
import "./together.css";

const mostInRound = ({ rules }: RoomView): number => 2 * (rules.points[0] ?? 0);

/** Each cursor carries its owner's pawn. Those on one cell stand round it. */
export function pawnsOnCursors(view: RoomView, aims: [string, string][]): JSX.Element[] {
  return aims.map(([player, cell], index) => {
    const earlier = aims.slice(0, index).filter(([, other]) => other === cell).length;
    const round = `rotate(${earlier * 45}) translate(28 -28) rotate(${-earlier * 45})`;
    return (
      <g key={player} transform={`${moveTo(cell)} ${round} scale(0.92)`} data-aimer={player}>
        <PawnShape player={findPlayer(view, player)} plain />
      </g>
    );
  });
}

export class Together extends Classic {
  override readonly commentary = new TogetherCommentary();
  override readonly colour = "#2fd98f";
  override readonly examplePawns: ExamplePawn[] = [
    [0, "C16", 1],
    [1, "F17", 2],
  ];

  override cursorLabels(view: RoomView, aims: [string, string][]): JSX.Element[] {
    return pawnsOnCursors(view, aims);
  }

  /** The table's score, with what this round has added to it. */
  override aboveScores(view: RoomView, count: Count): JSX.Element | null {
    const [anyone] = view.players;
    if (!anyone) return null;
    const [most, goal] = [mostInRound(view), this.goalLine(view, count.finished)];
    const gained = anyone.gained ?? 0;
    const counted = count.scoreOf(anyone) - anyone.score + gained;
    return (
      <div class="table-score">
        <h2>{t("together.score")}</h2>
        <b class="score">{totalsAreSecret(view) ? "?" : count.scoreOf(anyone)}</b>
        {count.begun && (
          <>
            <p class="pips" aria-hidden="true">
              {Array.from({ length: most }, (_, pip) => (
                <i key={pip} class={pip < counted ? "earned" : undefined} />
              ))}
            </p>
            <p class="gain">{t("together.gained", { count: gained, most })}</p>
          </>
        )}
        {goal && <p class="goal">{goal}</p>}
      </div>
    );
  }

  override ownScore(): null {
    return null;
  }

  override guessingLine(view: RoomView): string {
    if (!guessersConfer(view)) return super.guessingLine(view);
    return t("wait.together", { name: nameOf(view, view.waiting[0]) });
  }

  override verdict(view: RoomView): Verdict | null {
    const verdict = super.verdict(view);
    return verdict && { ...verdict, who: "" };
  }

  override earnedLine(view: RoomView): string {
    return isDoubled(view) ? t("reveal.doubled") : "";
  }

  override goalLine(view: RoomView, counted: boolean): string {
    const [anyone] = view.players;
    if (!view.points_to_beat || !anyone || totalsAreSecret(view)) return "";
    const isOver = counted && view.phase === "reveal";
    const needed = view.points_to_beat - (isOver ? scoreAfter : scoreBefore)(anyone);
    const roundsLeft = view.rounds - view.round + (isOver ? 0 : 1);
    if (needed <= 0) return t("together.goal.reached");
    if (needed > roundsLeft * mostInRound(view)) return t("together.goal.lost");
    return t("together.goal", { count: needed });
  }

  override recordLine({ house }: RoomView): string {
    if (!house?.record) return "";
    const { points, rounds } = house.record.rating;
    return `${t("house.record")}: ${t("house.perRound", { mean: mean(points, rounds) })}`;
  }

  override finishLabel(): string {
    return t("reveal.finishTogether");
  }

  override resultLine(view: RoomView): string {
    if (!view.rating) return super.resultLine(view);
    return t("rating.headline", { title: ratingTitle(view.rating) });
  }

  override resultReason(view: RoomView): string {
    return view.rating ? ratingReason(view.rating) : super.resultReason(view);
  }
}
