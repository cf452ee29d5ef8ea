/** A player's name, and what is shown beside it. */

import type { JSX } from "preact";
import { PawnIcon } from "../board/Pawn";
import { Icon } from "../controls/Icon";
import type { PlayerView } from "../protocol";
import { t } from "../strings/i18n";
import { isOnlooker, type View } from "../view/view";
import { Fit } from "./Fit";
import "./Player.css";

export function Name(props: { player: PlayerView; class?: string }): JSX.Element {
  return (
    <Fit class={`name ${props.class ?? ""}`}>
      <bdi>{props.player.name}</bdi>
    </Fit>
  );
}

export function PawnAndName({ player }: { player: PlayerView }): JSX.Element {
  return (
    <span class="who">
      {!isOnlooker(player) && <PawnIcon player={player} />}
      <Name player={player} />
    </span>
  );
}

/** The labels beside a name, such as "Captain", "Computer" and "Away". */
export function Tags({ view, player }: { view: View; player: PlayerView }): JSX.Element {
  const nextGame = player.status === "waiting" && view.joins_at === "game";
  const tags = [
    player.id === view.captain && t("tag.captain"),
    player.bot && t("tag.computer"),
    player.status !== "seated" && t(`tag.${nextGame ? "nextGame" : player.status}`),
    !player.connected && ["seated", "waiting"].includes(player.status) && t("tag.away"),
  ];
  return <small class="tags">{tags.filter(Boolean).join(" · ")}</small>;
}

/** How many places a player has gone up. */
export function Climb({ places }: { places: number }): JSX.Element {
  return (
    <b class="climb" role="img" aria-label={t("scores.up", { count: places })}>
      <Icon name="up" />
      {places}{" "}
    </b>
  );
}
