/** Crowd on the TV: counts and a cloud of dots, where a table has names and pawns. */

import type { JSX } from "preact";
import { Frame, Swatch, WholeBoard } from "../../../common_ui/board/Board";
import { Cloud } from "../../../common_ui/board/Cloud";
import { PawnIcon } from "../../../common_ui/board/Pawn";
import { modeOf } from "../../../common_ui/modes";
import { Bar } from "../../../common_ui/pieces/Bar";
import { Fit } from "../../../common_ui/pieces/Fit";
import { t } from "../../../common_ui/strings/i18n";
import { scorersOf } from "../../../common_ui/view/pawns";
import { findPlayer, hasResult, isGuessing, nameOf, type View } from "../../../common_ui/view/view";
import type { TvProps } from "../../props";
import { Hearts } from "../../reveal/TrueColour";
import { Cues } from "../../round/Cues";
import { ClassicTv } from "../classic";
import "./crowd.css";

/** The leaders, the biggest climber and their headings take about this many rows. */
const SCOREBOARD_ROWS = 7;

export class CrowdTv extends ClassicTv {
  override readonly mostWithReasons = 0;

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

  override verdict(view: View): JSX.Element {
    const cheer = <Fit class="cheer">{t("reveal.scorers", { count: scorersOf(view).length })}</Fit>;
    return super.verdict(view) ?? <div class="verdict">{cheer}</div>;
  }

  /** The whole board, with every guess in one cloud. */
  override besideScores({ view, board }: TvProps): JSX.Element {
    const target = view.target ?? "";
    return (
      <>
        <header class="crowd-heading row">
          <Swatch board={board} cell={target} />
          <h1 class="cell-name">{target}</h1>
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

  /** Everybody who is not on the podium, in order. */
  override underPodium(view: View): JSX.Element | null {
    const { mostLeaders } = modeOf(view);
    if (!hasResult(view) || view.standings.length <= mostLeaders) return null;
    return (
      <Fit block class="also-rans">
        <ol start={mostLeaders + 1}>
          {view.standings.slice(mostLeaders).map(({ player, score }) => (
            <li key={player}>
              <PawnIcon player={findPlayer(view, player)} /> <bdi>{nameOf(view, player)}</bdi>{" "}
              <b>{score}</b>
            </li>
          ))}
        </ol>
      </Fit>
    );
  }
}
