/** Together: the guessers agree on one pawn for each cue, and the whole table has one score. */

import type { JSX } from "preact";
import { moveTo } from "../../board/geometry";
import { PawnShape } from "../../board/Pawn";
import { ratingTitle } from "../../show/awards";
import type { Count } from "../../show/ranking";
import { t } from "../../strings/i18n";
import { findPlayer, nameOf, type RoomView } from "../../view/view";
import { Classic, type ExamplePawn } from "../classic";
import { guessersConfer, TogetherCommentary } from "./commentary";
import "./together.css";

export class Together extends Classic {
  override readonly commentary = new TogetherCommentary();
  override readonly colour = "#2fd98f";
  override readonly examplePawns: ExamplePawn[] = [
    [0, "C16", 1],
    [1, "F17", 2],
  ];

  /** Each cursor carries its owner's pawn. Those on one cell stand round it. */
  override cursorLabels(view: RoomView, aims: [string, string][]): JSX.Element[] {
    return aims.map(([player, cell], index) => {
      const earlier = aims.slice(0, index).filter(([, other]) => other === cell).length;
      const round = `rotate(${earlier * 45}) translate(24 -24) rotate(${-earlier * 45})`;
      return (
        <g key={player} transform={`${moveTo(cell)} ${round} scale(0.7)`} data-aimer={player}>
          <PawnShape player={findPlayer(view, player)} />
        </g>
      );
    });
  }

  /** The table's score, with what this round has added to it. */
  override aboveScores(view: RoomView, count: Count): JSX.Element | null {
    const [anyone] = view.players;
    if (!anyone) return null;
    const most = 2 * (view.rules.points[0] ?? 0);
    const gained = anyone.gained ?? 0;
    const counted = count.scoreOf(anyone) - anyone.score + gained;
    return (
      <div class="table-score">
        <h2>{t("together.score")}</h2>
        <b class="score">{count.scoreOf(anyone)}</b>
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

  override finishLabel(): string {
    return t("reveal.finishTogether");
  }

  override resultLine(view: RoomView): string {
    if (!view.rating) return super.resultLine(view);
    return t("rating.headline", { title: ratingTitle(view.rating) });
  }
}
