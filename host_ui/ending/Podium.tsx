/** The players at the ending, each with their award. */

import type { ComponentChildren, JSX } from "preact";
import { BODIES } from "../../common_ui/board/characters";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { modeOf } from "../../common_ui/modes";
import type { Side } from "../../common_ui/modes/sides";
import { Fit } from "../../common_ui/pieces/Fit";
import { Name } from "../../common_ui/pieces/Player";
import { awardOf, awardReason, awardTitle } from "../../common_ui/show/awards";
import { listedSides, placeOf, placesShown } from "../../common_ui/show/ranking";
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
  decided: boolean;
}

/** The winner stands in the middle, and the others to the left and the right in turn. */
export const besideWinner = (index: number): number => index * (index % 2 ? -1 : 1);

export function Podium({ view, entered, decided }: PodiumProps): JSX.Element {
  const most = entered ? placesShown(view, modeOf(view).mostLeaders) : MOST_UNRANKED;
  const standings = view.standings.slice(0, most);
  const roomy = standings.length <= MOST_WITH_REASONS;
  return (
    <ol class={roomy ? "podium roomy" : "podium"}>
      {standings.map(({ player: id, score }, index) => {
        const place = placeOf(view, id);
        const [player, award] = [findPlayer(view, id), awardOf(view, id)];
        const isOn = !entered || entered.includes(id);
        const { colour, ink } = BODIES[player.pawn] ?? BODIES[0];
        const order = view.winner ? besideWinner(index) : 0;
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
      <AlsoPlayed view={view} decided={decided}>
        {({ id }) => <PawnIcon player={findPlayer(view, id)} plain />}
      </AlsoPlayed>
    </ol>
  );
}

interface AlsoPlayedProps {
  view: View;
  decided: boolean;
  /** Draws a side's pawn or mascot. */
  children: (side: Side) => ComponentChildren;
}

/**
 * Those whose places a presenter keeps back, beside the podium and by name. One alone would be seen
 * to have come last, and of a crowd there are too many.
 */
export function AlsoPlayed({ view, decided, children }: AlsoPlayedProps): JSX.Element | null {
  const sides = listedSides(view);
  const rest = sides.slice(placesShown(view, sides.length));
  if (rest.length < 2 || sides.length > modeOf(view).mostLeaders) return null;
  return (
    <li class="also-played">
      {decided && <Fit class="also soft">{t("over.alsoPlayed")}</Fit>}
      {decided &&
        rest.map((side) => (
          <div key={side.id} class="also row">
            {children(side)}
            <Fit class="grow name">
              <bdi>{side.name}</bdi>
            </Fit>
          </div>
        ))}
    </li>
  );
}
