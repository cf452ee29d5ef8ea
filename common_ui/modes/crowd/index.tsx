/** Crowd: up to a hundred guess at once, so their pawns are dots and only the leaders are listed. */

import type { JSX } from "preact";
import { Cloud, cloudPainter } from "../../board/Cloud";
import { PawnIcon, type Pen } from "../../board/Pawn";
import { Climb, Name } from "../../pieces/Player";
import type { PawnView } from "../../protocol";
import {
  biggestClimber,
  type Count,
  placesClimbed,
  placesShown,
  scoreboardOrder,
  totalsAreSecret,
} from "../../show/ranking";
import { t } from "../../strings/i18n";
import { scorersOf } from "../../view/pawns";
import type { RoomView } from "../../view/view";
import { Classic, type Verdict } from "../classic";
import { CrowdCommentary } from "./commentary";
import "./crowd.css";

export class Crowd extends Classic {
  override readonly commentary = new CrowdCommentary();
  override readonly colour = "#ff9f43";
  /** The others read their place and their award on their phones. */
  override readonly mostLeaders = 5;

  override pawns(view: RoomView): JSX.Element {
    return <Cloud pawns={view.pawns} />;
  }

  override pawnPainter(view: RoomView): (pen: Pen) => void {
    return cloudPainter(view.pawns);
  }

  /** The first pawn on each cell that scores stands for all that share the cell. */
  override pawnsInShot({ pawns }: RoomView): PawnView[] {
    return pawns.filter(
      ({ cell, points }, index) => points && pawns.findIndex((p) => p.cell === cell) === index,
    );
  }

  override aboveScores(view: RoomView, count: Count): JSX.Element {
    if (totalsAreSecret(view) && count.begun) return <h2>{t("crowd.roundsBest")}</h2>;
    const { length } = view.players;
    const top = placesShown(view, Math.min(this.mostLeaders, length), scoreboardOrder(view, count));
    const isAboutLeaders = top > 0 && (length > this.mostLeaders || top === length);
    return <h2>{t(isAboutLeaders ? "crowd.top" : "crowd.size", { top, count: length })}</h2>;
  }

  /** Whoever has climbed furthest. With a presenter it is left out, as it tells who was last. */
  override belowScores(view: RoomView, count: Count): JSX.Element | null {
    const player = count.finished && !view.options.presenter && biggestClimber(view);
    if (!player) return null;
    return (
      <div class="climber">
        <h2>{t("crowd.climber")}</h2>
        <div class="row">
          <PawnIcon player={player} />
          <Name player={player} class="grow" />
          <Climb places={placesClimbed(view, player)} />
        </div>
      </div>
    );
  }

  override verdict(view: RoomView): Verdict {
    const cheer = t("reveal.scorers", { count: scorersOf(view).length });
    return super.verdict(view) ?? { cheer, who: "" };
  }

  override litRows(): string[] {
    return [];
  }
}
