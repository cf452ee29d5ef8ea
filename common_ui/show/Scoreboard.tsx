/** The scores, best first. At a reveal they count up, and then the rows change places. */

import type { JSX } from "preact";
import { PawnIcon } from "../board/Pawn";
import { Icon } from "../controls/controls";
import type { RoomProps } from "../hub/connection";
import { Fit } from "../pieces/Fit";
import type { PlayerView } from "../protocol";
import { t } from "../strings/i18n";
import type { View } from "../view/view";
import { biggestClimber, placesClimbed, ranked, scoreAfter, scoreBefore } from "./ranking";
import { TableScore } from "./TableScore";
import { CROWD_FINALISTS } from "./timeline";
import { type Count, useCount } from "./useCount";

export function Scoreboard({ connection, view }: RoomProps): JSX.Element {
  const count = useCount(connection, view);
  const isCrowd = view.mode === "crowd";
  const order = ranked(view, count.finished ? scoreAfter : scoreBefore);
  const shown = isCrowd ? order.slice(0, CROWD_FINALISTS) : order;
  return (
    <div class={`scoreboard ${view.mode}`}>
      {view.mode === "together" && <TableScore view={view} count={count} />}
      {isCrowd && <h2>{t("crowd.top", { top: shown.length, count: order.length })}</h2>}
      <ol aria-label={t("scores")}>
        {shown.map((player, place) => (
          <Row
            key={player.id}
            view={view}
            player={player}
            count={count}
            climbed={count.finished ? ranked(view, scoreBefore).indexOf(player) - place : 0}
          />
        ))}
      </ol>
      {isCrowd && count.finished && <Climber view={view} />}
    </div>
  );
}

interface RowProps {
  view: View;
  player: PlayerView;
  count: Count;
  /** How many rows further down it stood before this round. It slides from there. */
  climbed: number;
}

function Row({ view, player, count, climbed }: RowProps): JSX.Element {
  const ownScore = view.mode !== "together";
  const score = count.scoreOf(player);
  const leads =
    score > 0 && view.players.every((other) => other === player || count.scoreOf(other) < score);
  const active =
    view.phase !== "reveal" && view.mode !== "crowd" && view.waiting.includes(player.id);
  const tags = [
    player.id === view.giver && t("tag.giver"),
    player.bot && t("tag.computer"),
    !player.connected && t("tag.away"),
  ];
  const places = count.finished ? placesClimbed(view, player) : 0;
  const slide = climbed
    ? { "--from": `${Math.min(climbed, 2 * CROWD_FINALISTS) * 100}%` }
    : undefined;
  return (
    <li
      class={`${active ? "active" : ""} ${climbed ? "moved" : ""}`}
      style={slide}
      data-player={player.id}
    >
      <PawnIcon player={player} />
      <div class="grow">
        <Fit class="name">
          <bdi>{player.name}</bdi>
        </Fit>
        <Fit class="details">
          {ownScore && count.begun && !!player.gained && <b class="gain">+{player.gained} </b>}
          {places > 0 && <Climb places={places} />}
          <span class="tags">{tags.filter(Boolean).join(" · ")}</span>
        </Fit>
      </div>
      {ownScore && leads && <Icon name="crown" />}
      {ownScore && <b class="score">{score}</b>}
    </li>
  );
}

function Climb({ places }: { places: number }): JSX.Element {
  return (
    <b class="climb" role="img" aria-label={t("scores.up", { count: places })}>
      <Icon name="up" />
      {places}{" "}
    </b>
  );
}

function Climber({ view }: { view: View }): JSX.Element | null {
  const player = biggestClimber(view);
  if (!player) return null;
  return (
    <div class="climber">
      <h2>{t("crowd.climber")}</h2>
      <div class="row">
        <PawnIcon player={player} />
        <Fit class="grow name">
          <bdi>{player.name}</bdi>
        </Fit>
        <Climb places={placesClimbed(view, player)} />
      </div>
    </div>
  );
}
