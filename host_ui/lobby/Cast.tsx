/** Everybody in the lobby. A few stand large, and of a crowd the latest arrivals are named. */

import type { JSX } from "preact";
import { BODIES } from "../../common_ui/board/characters";
import { HonouredPawn } from "../../common_ui/house/Honours";
import { Fit } from "../../common_ui/pieces/Fit";
import { Name, Tags } from "../../common_ui/pieces/Player";
import type { PlayerView } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import type { View } from "../../common_ui/view/view";
import "./Cast.css";

const IN_ONE_ROW = 6;
const IN_TWO_ROWS = 10;
/** With more guests, a pawn is too small for both a face and an initial. */
const MOST_FACES = 16;
/** How many letters a crowd's names may have, if they are to be read from a sofa. */
const ROOM_FOR_LETTERS = 440;
/** A pawn and the gaps beside it are as wide as this many letters. */
const PAWN_IN_LETTERS = 6;

export function Cast({ view }: { view: View }): JSX.Element {
  const { players } = view;
  if (players.length > IN_TWO_ROWS) return <Throng view={view} />;
  const missing = BODIES.slice(players.length, players.length + view.needed);
  return (
    <ol
      class={players.length > IN_ONE_ROW ? "seats cast two-rows" : "seats cast"}
      aria-label={t("manage.players")}
    >
      {players.map((player) => (
        <li key={player.id}>
          <Character view={view} player={player} />
          <div class="name-card">
            <Name player={player} />
            <Fit class="roles">
              <Tags view={view} player={player} />
            </Fit>
          </div>
        </li>
      ))}
      {missing.map(({ outline }) => (
        <li key={outline} class="empty" aria-hidden="true">
          <svg class="pawn-icon" viewBox="-20 -20 40 40" aria-hidden="true">
            <path d={outline} />
            <text dy="0.35em">?</text>
          </svg>
        </li>
      ))}
    </ol>
  );
}

/** Whoever has just joined looks for their own name, so the earliest make way. */
function Throng({ view }: { view: View }): JSX.Element {
  const named = [...view.players];
  const letters = (): number =>
    named.reduce((sum, { name }) => sum + name.length + PAWN_IN_LETTERS, 0);
  while (letters() > ROOM_FOR_LETTERS) named.shift();
  return (
    <Fit block class="throng">
      <ol class="seats" aria-label={t("manage.players")}>
        <li class="headcount">{t("lobby.players", { count: view.players.length })}</li>
        {named.map((player) => (
          <li key={player.id} class={player.connected ? undefined : "away"}>
            <Character view={view} player={player} /> <bdi class="name">{player.name}</bdi>
          </li>
        ))}
      </ol>
    </Fit>
  );
}

function Character({ view, player }: { view: View; player: PlayerView }): JSX.Element {
  // The key makes a new element when a guest changes their look, so it makes its entrance again.
  return (
    <span class="entrance" key={`${player.pawn} ${player.face}`}>
      <HonouredPawn view={view} player={player} plain={view.players.length > MOST_FACES} />
    </span>
  );
}
