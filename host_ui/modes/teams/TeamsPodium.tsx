/** The stage of Teams' ending: first a few guests with their awards, and then the teams. */

import type { JSX } from "preact";
import { PawnIcon } from "../../../common_ui/board/Pawn";
import { podiumTimes } from "../../../common_ui/modes/teams/beats";
import { Mascot } from "../../../common_ui/modes/teams/Mascot";
import { teamColour, teamName, teamOf, teamsOf } from "../../../common_ui/modes/teams/teams";
import { Fit } from "../../../common_ui/pieces/Fit";
import { Name } from "../../../common_ui/pieces/Player";
import type { TeamView } from "../../../common_ui/protocol";
import { awardOf, awardTitle } from "../../../common_ui/show/awards";
import { endingTimes } from "../../../common_ui/show/timeline";
import { isolated, ordinal, t } from "../../../common_ui/strings/i18n";
import { useBeats } from "../../../common_ui/view/time";
import { findPlayer, hasResult, nameOf, type View } from "../../../common_ui/view/view";
import { AlsoPlayed, besideWinner } from "../../ending/Podium";
import type { TvProps } from "../../props";
import "./TeamsPodium.css";

const LONGEST_WHOLE_NAME = 12;

/** When the awards make way for the podium. */
export function podiumShownAt(view: View): number {
  const times = endingTimes(view);
  return Math.min(times.drumroll, ...podiumTimes(view, times).map(({ at }) => at));
}

export function TeamsPodium({ connection, view }: TvProps): JSX.Element {
  const times = endingTimes(view);
  const [turns, shownAt] = [podiumTimes(view, times), podiumShownAt(view)];
  const now = useBeats(connection, [
    shownAt,
    ...[...times.entrances, ...turns].map(({ at }) => at),
  ]);
  if (!hasResult(view)) {
    return (
      <ol class="podium of-teams">
        {view.teams.map((team) => (
          <li key={team.id}>
            <Placed view={view} team={team} />
          </li>
        ))}
      </ol>
    );
  }
  if (now < shownAt) {
    return (
      <ol class="podium honoured">
        {times.entrances.map(({ player, at }) => (
          <li key={player}>{now >= at && <Honoured view={view} id={player} />}</li>
        ))}
      </ol>
    );
  }
  return (
    <ol class="podium of-teams">
      {[...turns].reverse().map(({ team, at }, index) => (
        <li
          key={team.id}
          class={`place-${now >= at ? team.place : index + 1}`}
          style={{ order: besideWinner(index) }}
          data-team={now >= at ? team.id : undefined}
        >
          {now >= at ? <Placed view={view} team={team} /> : <Unannounced />}
        </li>
      ))}
      <AlsoPlayed view={view} decided={now >= times.climax}>
        {(side) => teamsOf(view, [side]).map(({ id }) => <Mascot key={id} team={id} />)}
      </AlsoPlayed>
    </ol>
  );
}

function Honoured({ view, id }: { view: View; id: string }): JSX.Element {
  const [player, award, team] = [findPlayer(view, id), awardOf(view, id), teamOf(view, id)];
  return (
    <>
      <div class="entrance">
        <PawnIcon player={player} />
        {team && <Mascot team={team.id} />}
      </div>
      <div class="credit">
        <Name player={player} />
        {award && <Fit class="award">{awardTitle(view, award)}</Fit>}
      </div>
    </>
  );
}

/** In a list, a line should not end inside a short name such as "Ana B". */
const keptWhole = (name: string): string =>
  isolated(name.length > LONGEST_WHOLE_NAME ? name : name.replace(/ /g, "\u00a0"));

function Placed({ view, team }: { view: View; team: TeamView }): JSX.Element {
  return (
    <>
      <div class="entrance">
        <Mascot team={team.id} />
      </div>
      <div class="step" style={{ backgroundColor: teamColour(team.id), color: "#111" }}>
        <Fit class="team-step">{teamName(team.id)}</Fit>
        {team.place && (
          <Fit>
            {ordinal(team.place)} · {t("points", { count: team.score })}
          </Fit>
        )}
      </div>
      <div class="credit">
        <Fit class="team-members">
          {team.players.map((id) => keptWhole(nameOf(view, id))).join(", ")}
        </Fit>
      </div>
    </>
  );
}

function Unannounced(): JSX.Element {
  return (
    <>
      <div class="step">
        <b>?</b>
      </div>
      <div class="credit" />
    </>
  );
}
