/** What the captain and the host can do about the teams, in the lobby. */

import type { JSX } from "preact";
import { Button } from "../../controls/controls";
import type { RoomProps } from "../../hub/connection";
import { ActionButton } from "../../manage/ActionButton";
import type { PlayerView } from "../../protocol";
import { t } from "../../strings/i18n";
import { can } from "../../view/view";
import { Mascot } from "./Mascot";
import { teamName, teamOf } from "./teams";
import "./teams.css";

export function DealTeams(props: RoomProps): JSX.Element | null {
  if (props.view.players.length < 2) return null;
  return (
    <ActionButton {...props} action={{ type: "deal_teams" }}>
      {t("teams.deal")}
    </ActionButton>
  );
}

export function MoveToTeam(props: RoomProps & { player: PlayerView }): JSX.Element | null {
  const { connection, view, player } = props;
  const own = teamOf(view, player.id);
  if (!own || !can(view, "choose_team")) return null;
  return (
    <fieldset class="choice move-to-team">
      <legend>{t("teams.moveTo")}</legend>
      <div class="buttons">
        {view.teams
          .filter((team) => team !== own)
          .map(({ id }) => (
            <Button
              key={id}
              label={teamName(id)}
              onClick={() => connection.act({ type: "choose_team", team: id, player: player.id })}
            >
              <Mascot team={id} />
            </Button>
          ))}
      </div>
    </fieldset>
  );
}
