/** What the host's controls say and show in Teams. */

import type { JSX } from "preact";
import { Icon } from "../../controls/Icon";
import type { RoomProps } from "../../hub/connection";
import type { PlayerView, TeamView } from "../../protocol";
import { isolated, t } from "../../strings/i18n";
import { isBeforeReveal, isGuessing, nameOf, type RoomView } from "../../view/view";
import { ClassicManagement } from "../classic/management";
import { Mascot } from "./Mascot";
import { DealTeams, MoveToTeam } from "./TeamControls";
import { teamName, teamOf } from "./teams";
import "./management.css";

const FEWEST_MEMBERS = 2;
const FEWEST_TEAMS = 2;

export class TeamsManagement extends ClassicManagement {
  override sideOf(view: RoomView, player: string): JSX.Element | null {
    const team = teamOf(view, player);
    if (!team) return null;
    return (
      <b class="own-team">
        <Mascot team={team.id} />
        <span>{teamName(team.id)}</span>
      </b>
    );
  }

  override seatingControls(props: RoomProps): JSX.Element {
    return <DealTeams {...props} />;
  }

  override playerControls(props: RoomProps, player: PlayerView): JSX.Element | null {
    return props.view.phase === "lobby" ? <MoveToTeam {...props} player={player} /> : null;
  }

  /** In the lobby it tells who should sit together, and in a round whom each team waits for. */
  override overview(view: RoomView): JSX.Element | null {
    if (view.phase !== "lobby" && !isBeforeReveal(view)) return null;
    return (
      <ul class="team-overview">
        {view.teams.map((team) => (
          <li key={team.id} class="row">
            <Mascot team={team.id} />
            <p class="grow">
              <b>{teamName(team.id)}</b> <span class="soft">{standing(view, team)}</span>
            </p>
            {view.phase !== "lobby" && team.ready && <Icon name="tick" />}
          </li>
        ))}
      </ul>
    );
  }

  override skipWarning(view: RoomView): string {
    if (isGuessing(view)) return t("warning.cursors");
    return t(view.phase === "cue1" ? "warning.oneCue" : "warning.noLastCue");
  }

  override departureWarning(view: RoomView, player: string): string {
    const isLeftTooSmall = (teamOf(view, player)?.players.length ?? 0) <= FEWEST_MEMBERS;
    const folds = isLeftTooSmall && view.teams.length > FEWEST_TEAMS;
    return t(folds ? "warning.teamFolds" : "warning.teamStays");
  }
}

function standing(view: RoomView, team: TeamView): string {
  const isDue = (id: string): boolean => view.phase === "lobby" || view.waiting.includes(id);
  const names = team.players.filter(isDue).map((id) => isolated(nameOf(view, id)));
  return view.phase !== "lobby" && team.ready ? t("manage.ready") : names.join(", ");
}
