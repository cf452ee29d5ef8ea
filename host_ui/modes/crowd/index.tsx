/** Crowd on the TV: counts and a cloud of dots, where a table has names and pawns. */

import type { JSX } from "preact";
import { Frame, Swatch, WholeBoard } from "../../../common_ui/board/Board";
import { Cloud } from "../../../common_ui/board/Cloud";
import { modeOf } from "../../../common_ui/modes";
import { Bar } from "../../../common_ui/pieces/Bar";
import { Hearts } from "../../../common_ui/show/Reactions";
import { placesShown } from "../../../common_ui/show/ranking";
import { t } from "../../../common_ui/strings/i18n";
import { hasResult, isGuessing, type View } from "../../../common_ui/view/view";
import type { TvProps } from "../../props";
import { Cues } from "../../round/Cues";
import { ClassicTv } from "../classic";
import "./crowd.css";

/** The leaders, the biggest climber and their headings take about this many rows. */
const SCOREBOARD_ROWS = 7;

export class CrowdTv extends ClassicTv {
  /** The pawns are hidden until all have placed. */
  override progress(view: View): JSX.Element | null {
    if (!isGuessing(view)) return null;
    const [all, placed] = [view.queue.length, view.queue.length - view.waiting.length];
    return (
      <p class="placed">
        {t("tv.placed", { placed, all })}
        <Bar share={placed / Math.max(1, all)} />
      </p>
    );
  }

  override scoreboardRows(): number {
    return SCOREBOARD_ROWS;
  }

  /** The whole board, with every guess in one cloud. */
  override besideScores({ view, board }: TvProps): JSX.Element {
    const target = view.target ?? "";
    return (
      <>
        <header class="crowd-heading row">
          <Swatch board={board} cell={target} />
          <h1>{target}</h1>
          <Cues view={view} />
          <Hearts view={view} />
        </header>
        <div class="crowd-board">
          <WholeBoard board={board} lit={target}>
            <Cloud pawns={view.pawns} />
            <Frame target={target} rules={view.rules} closing />
          </WholeBoard>
        </div>
      </>
    );
  }
  /** Nobody below the podium is named, so nobody is shown to have come last. */
  override underPodium(view: View): JSX.Element | null {
    const { mostLeaders } = modeOf(view);
    if (!hasResult(view) || view.standings.length <= mostLeaders) return null;
    const count = view.standings.length - placesShown(view, mostLeaders);
    const line = view.options.presenter ? "crowd.everybodyElse.unplaced" : "crowd.everybodyElse";
    return <p class="everybody-else soft">{t(line, { count })}</p>;
  }
}
