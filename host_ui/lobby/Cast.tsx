/** Everybody in the lobby. A few stand large, and a crowd shrinks until all its names fit. */

import type { JSX } from "preact";
import { BODIES } from "../../common_ui/board/characters";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Fit } from "../../common_ui/pieces/Fit";
import { Name, Tags } from "../../common_ui/pieces/Player";
import type { PlayerView } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import type { View } from "../../common_ui/view/view";
import { Laurels } from "../house/Laurels";
import "./Cast.css";

const IN_A_ROW = 5;

export function Cast({ view }: { view: View }): JSX.Element {
  const { players } = view;
  if (players.length > 2 * IN_A_ROW) {
    return (
      <Fit block class="throng">
        <ol class="seats" aria-label={t("manage.players")}>
          {players.map((player) => (
            <li key={player.id} class={player.connected ? undefined : "away"}>
              <Character view={view} player={player} /> <bdi class="name">{player.name}</bdi>
            </li>
          ))}
        </ol>
      </Fit>
    );
  }
  const missing = BODIES.slice(players.length, players.length + view.needed);
  return (
    <ol
      class={players.length > IN_A_ROW ? "seats cast two-rows" : "seats cast"}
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

function Character({ view, player }: { view: View; player: PlayerView }): JSX.Element {
  // The key makes a new element when a guest changes their look, so it makes its entrance again.
  return (
    <span class="entrance" key={`${player.pawn} ${player.face}`}>
      <Laurels view={view} player={player.id}>
        <PawnIcon player={player} />
      </Laurels>
    </span>
  );
}
