/** A round of Teams up to its reveal: whom each team is waiting for, over the bare board. */

import type { JSX } from "preact";
import type { RoomProps } from "../../../common_ui/hub/connection";
import { useTyping } from "../../../common_ui/hub/typing";
import { Mascot } from "../../../common_ui/modes/teams/Mascot";
import { teamName } from "../../../common_ui/modes/teams/teams";
import { Fit } from "../../../common_ui/pieces/Fit";
import { Name } from "../../../common_ui/pieces/Player";
import type { TeamView } from "../../../common_ui/protocol";
import { t } from "../../../common_ui/strings/i18n";
import { findPlayer, isGuessing } from "../../../common_ui/view/view";
import { clockedRoundLine } from "../../../common_ui/view/wording";
import type { TvProps } from "../../props";
import { RoundLayout } from "../../round/RoundLayout";
import "./TeamsRound.css";

export function TeamsRound(props: TvProps): JSX.Element {
  const { connection, view } = props;
  const round = clockedRoundLine(view) || t("round", { round: view.round, rounds: view.rounds });
  const number = view.phase === "cue1" || view.phase === "guess1" ? 1 : 2;
  return (
    <RoundLayout {...props} rows={view.teams.length}>
      <div class="grow team-moves">
        <h1>
          <span class="soft">{round} · </span>
          {t(isGuessing(view) ? "teams.placing" : "teams.giving", { count: number })}
        </h1>
        <ul>
          {view.teams.map((team) => (
            <Move key={team.id} connection={connection} view={view} team={team} />
          ))}
        </ul>
      </div>
    </RoundLayout>
  );
}

function Move({ connection, view, team }: RoomProps & { team: TeamView }): JSX.Element {
  const mover = isGuessing(view) ? team.placer : team.giver;
  const typing = useTyping(connection, team.giver ?? "") && !team.ready;
  return (
    <li class={`row ${team.ready ? "ready" : ""} ${typing ? "typing" : ""}`} data-team={team.id}>
      <Mascot team={team.id} />
      <div class="grow">
        <Fit class="team-title">{teamName(team.id)}</Fit>
        {mover && <Name player={findPlayer(view, mover)} />}
      </div>
      {team.ready ? (
        <svg class="move-sign glyph" viewBox="0 0 24 24" role="img" aria-label={t("teams.ready")}>
          <path d="M6 12.5l4 4l8-9" />
        </svg>
      ) : (
        <span class="move-sign dots" aria-hidden="true">
          <i />
          <i />
          <i />
        </span>
      )}
    </li>
  );
}
