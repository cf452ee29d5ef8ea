/** Together on the TV: no name is singled out, and the ending is a rating on a ladder. */

import type { JSX } from "preact";
import { isDoubled } from "../../../common_ui/modes/together/commentary";
import { Fit } from "../../../common_ui/pieces/Fit";
import { mean, ratingReason, ratingTitle } from "../../../common_ui/show/awards";
import { t } from "../../../common_ui/strings/i18n";
import type { View } from "../../../common_ui/view/view";
import { ClassicTv } from "../classic";
import "./together.css";

/** The table's own score is as high as this many rows. */
const TABLE_SCORE_ROWS = 3;

export class TogetherTv extends ClassicTv {
  override scoreboardRows(view: View): number {
    return view.players.length + TABLE_SCORE_ROWS;
  }

  protected override whoHit(): null {
    return null;
  }

  override earnedLine(view: View): string {
    return isDoubled(view) ? t("reveal.doubled") : "";
  }

  override drumrollLine(): string {
    return t("over.drumroll.together");
  }

  override resultReason(view: View): string {
    return view.rating ? ratingReason(view.rating) : super.resultReason(view);
  }

  /** The titles, from the lowest up, each with the points a round that it takes. */
  override underPodium({ rating }: View, decided: boolean): JSX.Element | null {
    if (!rating) return null;
    return (
      <ol class="ladder">
        {rating.ladder.map((tenths, level) => (
          <li
            key={level}
            class={decided && level <= rating.level ? "reached" : undefined}
            aria-current={decided && level === rating.level}
          >
            <Fit>
              <b>{ratingTitle({ level })}</b>
              <span>{t("ladder.from", { mean: mean(tenths, 10) })}</span>
            </Fit>
          </li>
        ))}
      </ol>
    );
  }
}
