/** The players at the ending, each with their award, and what each mode shows under them. */

import type { JSX } from "preact";
import { BODIES } from "../../common_ui/board/characters";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Fit } from "../../common_ui/pieces/Fit";
import { Name } from "../../common_ui/pieces/Player";
import type { Rating } from "../../common_ui/protocol";
import { awardOf, awardReason, awardTitle, ratingTitle } from "../../common_ui/show/awards";
import { CROWD_FINALISTS } from "../../common_ui/show/timeline";
import { t } from "../../common_ui/strings/i18n";
import { findPlayer, type View } from "../../common_ui/view/view";

/** With more players than this, an award's reason is shown only while it is presented. */
const MOST_WITH_REASONS = 6;
const MOST_UNRANKED = 10;

interface PodiumProps {
  view: View;
  /** Those who have come on so far. It is null if no round was scored, and all just stand there. */
  entered: string[] | null;
}

export function Podium({ view, entered }: PodiumProps): JSX.Element {
  const most = !entered ? MOST_UNRANKED : view.mode === "crowd" ? CROWD_FINALISTS : undefined;
  const standings = view.standings.slice(0, most);
  const roomy = standings.length <= MOST_WITH_REASONS && view.mode !== "crowd";
  return (
    <ol class={roomy ? "podium roomy" : "podium"}>
      {standings.map(({ player: id, score }, place) => {
        const [player, award] = [findPlayer(view, id), awardOf(view, id)];
        const isOn = !entered || entered.includes(id);
        const { colour, ink } = BODIES[player.pawn] ?? BODIES[0];
        // The winner stands in the middle, and the others to the left and the right in turn.
        const order = view.winner ? place * (place % 2 ? -1 : 1) : 0;
        return (
          <li key={id} class={view.winner ? `place-${place + 1}` : undefined} style={{ order }}>
            {isOn && (
              <div class="entrance">
                <PawnIcon player={player} />
              </div>
            )}
            {view.winner && (
              <div class="step" style={isOn ? { backgroundColor: colour, color: ink } : undefined}>
                <b>{place + 1}</b>
                <span>{isOn ? t("points", { count: score }) : "?"}</span>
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

/** Together's titles, from the lowest up, each with the points a round that it takes. */
export function Ladder({ rating, shown }: { rating: Rating; shown: boolean }): JSX.Element {
  return (
    <ol class="ladder">
      {rating.ladder.map((tenths, level) => (
        <li
          key={level}
          class={shown && level <= rating.level ? "reached" : undefined}
          aria-current={shown && level === rating.level}
        >
          <Fit>
            <b>{ratingTitle({ level })}</b>
            <span>
              {t("ladder.from", {
                mean: (tenths / 10).toLocaleString(document.documentElement.lang),
              })}
            </span>
          </Fit>
        </li>
      ))}
    </ol>
  );
}

/** The rest of a crowd, in order. */
export function AlsoRans({ view }: { view: View }): JSX.Element {
  return (
    <Fit block class="also-rans">
      <ol start={CROWD_FINALISTS + 1}>
        {view.standings.slice(CROWD_FINALISTS).map(({ player, score }) => (
          <li key={player}>
            <PawnIcon player={findPlayer(view, player)} />{" "}
            <bdi>{findPlayer(view, player).name}</bdi> <b>{score}</b>
          </li>
        ))}
      </ol>
    </Fit>
  );
}
