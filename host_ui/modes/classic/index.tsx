/** What the TV draws in Classic. Another mode overrides whatever differs in it. */

import type { JSX } from "preact";
import { Fit } from "../../../common_ui/pieces/Fit";
import { t } from "../../../common_ui/strings/i18n";
import { onTarget } from "../../../common_ui/view/pawns";
import { findPlayer, nameOf, namesOrCount, type View } from "../../../common_ui/view/view";
import { tieLines } from "../../../common_ui/view/wording";
import type { TvProps } from "../../props";
import "./classic.css";

export class ClassicTv {
  /** With more on the podium than this, an award's reason is shown only while it is presented. */
  readonly mostWithReasons: number = 6;

  /** What the round's header shows of how far the guessing has got. */
  progress(_view: View): JSX.Element | null {
    return null;
  }

  /** About how many rows high the scoreboard is. The sidebar sizes its type by this. */
  scoreboardRows(view: View): number {
    return view.players.length;
  }

  /** The banner over the reveal's close-up, once the best pawns have scored. */
  verdict(view: View): JSX.Element | null {
    if (!onTarget(view).length) return null;
    return (
      <div class="verdict bullseye">
        <Fit class="cheer">{t("reveal.bullseye")}</Fit>
        {this.whoHit(view)}
      </div>
    );
  }

  protected whoHit(view: View): JSX.Element | null {
    return <Fit class="who-hit">{namesOrCount(onTarget(view).map((id) => nameOf(view, id)))}</Fit>;
  }

  /** What the cues earned, for the colour's panel. */
  earnedLine(view: View): string {
    const { name, gained } = findPlayer(view, view.giver);
    return t("reveal.giver", { name, count: gained ?? 0 });
  }

  /** What replaces the close-up and the colour's panel once the scores are shown, if anything. */
  besideScores(_props: TvProps): JSX.Element | null {
    return null;
  }

  /** The headline just before the game's result. */
  drumrollLine(): string {
    return t("over.drumroll");
  }

  /** The line under the result. It has room for only one tie of each score and reason. */
  resultReason(view: View): string {
    const ties = view.ties.filter(
      (tie) => tie === view.ties.find(({ score, by }) => score === tie.score && by === tie.by),
    );
    return tieLines({ ...view, ties }).join(" ");
  }

  /** The result is `decided` once the drumroll is over. */
  underPodium(_view: View, _decided: boolean): JSX.Element | null {
    return null;
  }
}
