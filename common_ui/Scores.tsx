/** The scores during a game. At a reveal they change only once the answer has been shown. */

import type { JSX } from "preact";
import { colourOf, PawnIcon } from "./board/Pawn";
import type { RoomProps } from "./connection";
import { Icon } from "./controls";
import { Fit } from "./Fit";
import { t } from "./i18n";
import type { PlayerView } from "./protocol";
import { useRevealed } from "./time";
import { nameOf, type View } from "./view";

function useShownScore({ connection, view }: RoomProps): (player: PlayerView) => number {
  const counted = useRevealed(connection, view, "track");
  return (player) => player.score - (counted ? 0 : (player.gained ?? 0));
}

function NameAndRoles({ view, player }: { view: View; player: PlayerView }): JSX.Element {
  const tags = [
    player.id === view.giver && t("tag.giver"),
    player.bot && t("tag.computer"),
    !player.connected && t("tag.away"),
  ];
  return (
    <>
      <bdi class="name">{player.name}</bdi>{" "}
      <small class="tags">{tags.filter(Boolean).join(" · ")}</small>
    </>
  );
}

/** One lane for each player, in seat order. Their pawn moves along it as they score. */
export function ScoreTrack({ connection, view }: RoomProps): JSX.Element {
  const gainsShown = useRevealed(connection, view, "giver");
  const scoreOf = useShownScore({ connection, view });
  const top = Math.max(...view.players.map(scoreOf));
  const length = Math.max(20, Math.ceil((top + 1) / 10) * 10);
  return (
    <ol class={view.players.length > 7 ? "track crowded" : "track"} aria-label={t("scores")}>
      {view.players.map((player) => {
        const score = scoreOf(player);
        const along = `${(100 * score) / length}%`;
        const active = view.phase !== "reveal" && view.waiting.includes(player.id);
        return (
          <li key={player.id} class={active ? "active" : undefined} data-player={player.id}>
            <div class="row">
              <Fit>
                <NameAndRoles view={view} player={player} />
              </Fit>
              {top > 0 && score === top && <Icon name="crown" />}
            </div>
            <b class="score">{score}</b>
            <div class="lane">
              <i style={{ width: along, backgroundColor: colourOf(player) }} />
              <span class="marker" style={{ left: along }}>
                <PawnIcon player={player} />
              </span>
            </div>
            {gainsShown && !!player.gained && <span class="gain">+{player.gained}</span>}
          </li>
        );
      })}
    </ol>
  );
}

/** The same scores as running text, for screens that have no room for lanes. */
export function ScoreStrip({ connection, view }: RoomProps): JSX.Element {
  const scoreOf = useShownScore({ connection, view });
  return (
    <Fit block class="score-strip">
      <ol aria-label={t("scores")}>
        {view.players.map((player) => (
          <li key={player.id}>
            <PawnIcon player={player} /> <NameAndRoles view={view} player={player} />{" "}
            <b class="score">{scoreOf(player)}</b>
          </li>
        ))}
      </ol>
    </Fit>
  );
}

export function AudienceTally({ connection, view }: RoomProps): JSX.Element | null {
  const counted = useRevealed(connection, view, "track");
  const best = view.audience
    .map(({ player, score, points }) => ({ player, score: score - (counted ? 0 : (points ?? 0)) }))
    // Sort again, because the hub's order already counts points that are not shown yet.
    .sort((a, b) => b.score - a.score || a.player.localeCompare(b.player))
    .slice(0, 3)
    .map(({ player, score }) => `${nameOf(view, player)} ${score}`);
  return best.length ? (
    <p class="audience">{t("audience.tally", { list: best.join(", ") })}</p>
  ) : null;
}
