import type { JSX } from "preact";
import { Mascot } from "../../../common_ui/modes/teams/Mascot";
import { teamName, teamsOf } from "../../../common_ui/modes/teams/teams";
import { Fit } from "../../../common_ui/pieces/Fit";
import { isPlaceShown, listedSides } from "../../../common_ui/show/ranking";
import { t } from "../../../common_ui/strings/i18n";
import type { View } from "../../../common_ui/view/view";
import { isReady } from "./ownRound";
import "./teams.css";

/** Each team's score and whether it is ready, in the strip that stands in for a TV. */
export function TeamStrip({ view }: { view: View }): JSX.Element {
  return (
    <Fit block class="score-strip">
      <ol aria-label={t("scores")}>
        {teamsOf(view, listedSides(view)).map((team) => {
          const { id, players, score } = team;
          const ready = isReady(view, team);
          return (
            <li key={id} class={ready ? "ready" : "active"} data-team={id}>
              <Mascot team={id} /> <span class="name">{teamName(id)}</span>{" "}
              {isPlaceShown(view, players[0] ?? "") && <b class="score">{score}</b>}
              <i class="readiness" role="img" aria-label={t(ready ? "team.ready" : "team.busy")} />
            </li>
          );
        })}
      </ol>
    </Fit>
  );
}
