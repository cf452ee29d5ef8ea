/** Together on the TV: the ending is a rating on a ladder. */

import type { JSX } from "preact";
import { Ladder } from "../../../common_ui/modes/together/Ladder";
import { t } from "../../../common_ui/strings/i18n";
import type { View } from "../../../common_ui/view/view";
import { ClassicTv } from "../classic";
import "./together.css";

/** The table's own score and its goal are as high as this many rows. */
const TABLE_SCORE_ROWS = 4;

export class TogetherTv extends ClassicTv {
  override scoreboardRows(view: View): number {
    return view.players.length + TABLE_SCORE_ROWS;
  }

  override drumrollLine(): string {
    return t("over.drumroll.together");
  }

  override underPodium({ rating }: View, decided: boolean): JSX.Element | null {
    return rating && <Ladder rating={rating} decided={decided} />;
  }
}
