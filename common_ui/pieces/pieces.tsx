/** Small components that both the TV and the phone use. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PawnIcon } from "../board/Pawn";
import { useSignal } from "../browser/signal";
import { Icon } from "../controls/controls";
import type { Connection, RoomProps } from "../hub/connection";
import { notice } from "../hub/failure";
import type { PlayerView } from "../protocol";
import { t } from "../strings/i18n";
import { isLastRound, isOnlooker, type View } from "../view/view";
import { Fit } from "./Fit";

export function Logo(): JSX.Element {
  return (
    <span class="logo">
      <span class="logo-tiles" aria-hidden="true">
        <i />
        <i />
        <i />
        <i />
      </span>
      HueCue
    </span>
  );
}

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
  const nextGame = player.status === "waiting" && isLastRound(view);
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

export function Qr({ rows, label }: { rows: string[]; label: string }): JSX.Element {
  const dark = rows.map((row, y) =>
    row.replace(/1+|0+/g, (run, x) => (run[0] === "1" ? `M${x} ${y}h${run.length}v1H${x}z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label={label}>
      <path d={dark.join("")} />
    </svg>
  );
}

export function Countdown({ connection, view }: RoomProps): JSX.Element | null {
  const [, redraw] = useState(0);
  const { deadline } = view;
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => redraw(Date.now()), 250);
    return () => clearInterval(timer);
  }, [deadline]);
  if (deadline === null) return null;
  const seconds = Math.max(0, Math.ceil((deadline - connection.now()) / 1000));
  return (
    <span class={seconds <= 5 ? "countdown urgent" : "countdown"} role="timer">
      {seconds}
    </span>
  );
}

export function Notices({ connection }: { connection: Connection }): JSX.Element {
  const { offline, goodbye } = connection;
  useSignal(notice);
  return (
    <div class="notices" role="alert">
      {(offline || goodbye) && (
        <p class="offline">{t(goodbye ? `error.offline.${goodbye.reason}` : "error.offline")}</p>
      )}
      {notice.text && <p>{notice.text}</p>}
    </div>
  );
}
