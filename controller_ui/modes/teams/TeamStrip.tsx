import type { JSX } from "preact";
import { Mascot } from "../../../common_ui/modes/teams/Mascot";
import { isReady, teamName, teamsOf } from "../../../common_ui/modes/teams/teams";
import { Fit } from "../../../common_ui/pieces/Fit";
import type { TeamView } from "../../../common_ui/protocol";
import { isPlaceShown, listedSides } from "../../../common_ui/show/ranking";
import { t } from "../../../common_ui/strings/i18n";
import { isGuessing, nameOf, type View } from "../../../common_ui/view/view";
import "./teams.css";

/** Names that come to more than this would be too small to read. */
const MOST_LETTERS = 60;

/**
 * Each team's score, its giver or placer, and whether it is ready, where a phone stands in for the
 * TV. As the room runs out, the mascots stand for the teams' names, and then the players' go too.
 */
export function TeamStrip({ view }: { view: View }): JSX.Element {
  const teams = teamsOf(view, listedSides(view));
  const moverOf = ({ giver, placer }: TeamView): string => {
    const mover = isGuessing(view) ? placer : giver;
    return mover ? nameOf(view, mover) : "";
  };
  const movers = teams.map(moverOf).join("").length;
  const titles = teams.map(({ id }) => teamName(id)).join("").length;
  const leftOut = movers > MOST_LETTERS ? "mover" : movers + titles > MOST_LETTERS ? "title" : "";
  return (
    <Fit block class="score-strip team-strip">
      <ol aria-label={t("scores")}>
        {teams.map((team) => {
          const ready = isReady(view, team);
          return (
            <li key={team.id} class={ready ? "ready" : "active"} data-team={team.id}>
              <Mascot team={team.id} />{" "}
              <b class={leftOut === "title" ? "unseen" : undefined}>{teamName(team.id)}</b>{" "}
              {isPlaceShown(view, team.players[0] ?? "") && <b class="score">{team.score}</b>}{" "}
              <bdi class={leftOut === "mover" ? "unseen" : "name"}>{moverOf(team)}</bdi>
              <i
                class="readiness"
                role="img"
                aria-label={t(ready ? "teams.ready" : "myTeam.busy")}
              />
            </li>
          );
        })}
      </ol>
    </Fit>
  );
}
