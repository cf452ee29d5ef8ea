/** The lobby in Teams: each mascot over its members, so that all can see whom to sit with. */

import type { JSX } from "preact";
import { HonouredPawn } from "../../../common_ui/house/Honours";
import { Mascot } from "../../../common_ui/modes/teams/Mascot";
import { teamColour, teamName } from "../../../common_ui/modes/teams/teams";
import { Fit } from "../../../common_ui/pieces/Fit";
import { Name } from "../../../common_ui/pieces/Player";
import type { TeamView } from "../../../common_ui/protocol";
import { t } from "../../../common_ui/strings/i18n";
import { findPlayer, type View } from "../../../common_ui/view/view";
import "./Rosters.css";

/** A team with more members than this has them in several columns. */
const MOST_ROWS = 10;
/** With more rows or columns than these, the names need the room that pawns would take. */
const WITH_PAWNS = { rows: 6, columns: 5 };

const columnsOf = ({ players }: TeamView): number => Math.ceil(players.length / MOST_ROWS) || 1;
const rowsOf = (team: TeamView): number => Math.ceil(team.players.length / columnsOf(team));

export function Rosters({ view }: { view: View }): JSX.Element {
  const rows = Math.max(...view.teams.map(rowsOf));
  const columns = view.teams.reduce((sum, team) => sum + columnsOf(team), 0);
  const roomy = rows <= WITH_PAWNS.rows && columns <= WITH_PAWNS.columns;
  return (
    <ul
      class={roomy ? "rosters roomy" : "rosters"}
      style={{ "--rows": rows }}
      aria-label={t("teams.sit")}
    >
      {view.teams.map((team) => (
        <li
          key={team.id}
          class="roster"
          style={{ "--team": teamColour(team.id), flexGrow: columnsOf(team) }}
          data-team={team.id}
        >
          <span class="entrance">
            <Mascot team={team.id} />
          </span>
          <h2>
            <Fit>{teamName(team.id)}</Fit>
          </h2>
          <ul class="members">
            {team.players.map((id) => {
              const player = findPlayer(view, id);
              return (
                <li key={id} class={player.connected ? "row" : "row away"}>
                  {roomy && <HonouredPawn view={view} player={player} plain />}
                  <Name player={player} class="grow" />
                </li>
              );
            })}
            {!team.players.length && (
              <li class="row away">
                <Fit class="grow name">{t("teams.nobody")}</Fit>
              </li>
            )}
          </ul>
        </li>
      ))}
    </ul>
  );
}
