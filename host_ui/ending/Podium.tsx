/** The players at the ending, each with their award. */

import type { JSX } from "preact";
import { BODIES } from "../../common_ui/board/characters";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { modeOf } from "../../common_ui/modes";
import { Fit } from "../../common_ui/pieces/Fit";
import { Name } from "../../common_ui/pieces/Player";
import { awardOf, awardReason, awardTitle } from "../../common_ui/show/awards";
import { placeOf } from "../../common_ui/show/ranking";
import { t } from "../../common_ui/strings/i18n";
import { findPlayer, type View } from "../../common_ui/view/view";
import "./Podium.css";

const MOST_UNRANKED = 10;
/** With more on the podium than this, an award's reason is shown only while it is presented. */
const MOST_WITH_REASONS = 6;

interface PodiumProps {
  view: View;
  /** Those who have come on so far. It is null if no round was scored, and all just stand there. */
  entered: string[] | null;
}

export function Podium({ view, entered }: PodiumProps): JSX.Element {
  const standings = view.standings.slice(0, entered ? modeOf(view).mostLeaders : MOST_UNRANKED);
  const roomy = standings.length <= MOST_WITH_REASONS;
  return (
    <ol class={roomy ? "podium roomy" : "podium"}>
      {standings.map(({ player: id, score }, index) => {
        const place = placeOf(view, id);
        const [player, award] = [findPlayer(view, id), awardOf(view, id)];
        const isOn = !entered || entered.includes(id);
        const { colour, ink } = BODIES[player.pawn] ?? BODIES[0];
        // The winner stands in the middle, and the others to the left and the right in turn.
        const order = view.winner ? index * (index % 2 ? -1 : 1) : 0;
        return (
          <li key={id} class={view.winner ? `place-${place}` : undefined} style={{ order }}>
            {isOn && (
              <div class="entrance">
                <PawnIcon player={player} />
              </div>
            )}
            {view.winner && (
              <div class="step" style={isOn ? { backgroundColor: colour, color: ink } : undefined}>
                <b>{isOn ? place : "?"}</b>
                {isOn && <Fit>{t("points", { count: score })}</Fit>}
              </div>
            )}
            <div class="credit">
              {isOn && <Name player={player} />}
              {isOn && award && <Fit class="award">{awardTitle(view, award)}</Fit>}
              {isOn && award && roomy && <Fit class="reason">{awardReason(view, award)}</Fit>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
