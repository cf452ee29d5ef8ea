/** Who is on which team: a guest's own and whom to sit with, going over to another, and the rest. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../common_ui/controls/controls";
import { Sheet } from "../../../common_ui/controls/Sheet";
import { Mascot } from "../../../common_ui/modes/teams/Mascot";
import { DealTeams } from "../../../common_ui/modes/teams/TeamControls";
import { teamColour, teamName } from "../../../common_ui/modes/teams/teams";
import { Fit } from "../../../common_ui/pieces/Fit";
import { t } from "../../../common_ui/strings/i18n";
import { can, findPlayer, namesOf, onlookers, type View } from "../../../common_ui/view/view";
import { GuestList } from "../../lobby/Guests";
import type { PhoneProps } from "../../room/Screen";
import "./teams.css";

export function TeamCard(props: PhoneProps): JSX.Element | null {
  const { seats, view, captain } = props;
  const [choosing, setChoosing] = useState(false);
  const { team } = view.you;
  if (!team) return captain ? <DealTeams {...captain} /> : null;
  const mates = team.players.filter((id) => !seats.ids.includes(id));
  const mayChange = view.teams.length > 1 && can(view, "choose_team");
  return (
    <section class="own-team" style={{ "--team": teamColour(team.id) }} data-team={team.id}>
      <Mascot team={team.id} />
      <div role="status" data-read="">
        <Fit class="team-name">{teamName(team.id)}</Fit>
        <p>
          {mates.length ? t("myTeam.sitWith", { names: namesOf(view, mates) }) : t("myTeam.first")}
        </p>
      </div>
      {mayChange && (
        <div class="buttons">
          <Button onClick={() => setChoosing(true)}>{t("myTeam.change")}</Button>
          {captain && <DealTeams {...captain} />}
        </div>
      )}
      {mayChange && choosing && <ChooseTeam {...props} onClose={() => setChoosing(false)} />}
    </section>
  );
}

export function GuestsByTeam({ view }: { view: View }): JSX.Element {
  const watchers = onlookers(view);
  return (
    <>
      {view.teams.map(({ id, players }) => (
        <section key={id} class="team-guests stack">
          <h2 style={{ color: teamColour(id) }}>
            <Mascot team={id} /> {teamName(id)}
          </h2>
          <GuestList view={view} guests={players.map((player) => findPlayer(view, player))} />
        </section>
      ))}
      {watchers.length > 0 && <GuestList view={view} guests={watchers} />}
    </>
  );
}

function ChooseTeam(props: PhoneProps & { onClose: () => void }): JSX.Element {
  const { seats, connection, view, onClose } = props;
  return (
    <Sheet title="myTeam.change" onClose={onClose}>
      {seats.shared && <p class="soft">{t("myTeam.change.shared")}</p>}
      {view.teams.map(({ id, players }) => {
        const isOwn = id === view.you.team?.id;
        const choose = (): void => {
          if (!isOwn) connection.act({ type: "choose_team", team: id });
          onClose();
        };
        return (
          <button
            key={id}
            type="button"
            class="team-choice row"
            aria-pressed={isOwn}
            onClick={choose}
          >
            <Mascot team={id} />
            <span class="grow">
              <b>{teamName(id)}</b> <small>{namesOf(view, players)}</small>
            </span>
          </button>
        );
      })}
    </Sheet>
  );
}
