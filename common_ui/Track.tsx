/** The score track: one lane a player, in seat order, with their marker on it. */

import type { JSX } from "preact";
import { colourOf, PawnIcon } from "./board/Pawn";
import { Icon } from "./controls";
import type { Link } from "./link";
import { useRevealed } from "./time";
import { nameOf, type View } from "./view";
import { t } from "./words";

export function Track({ link, view }: { link: Link; view: View }): JSX.Element {
  const gainsShown = useRevealed(link, view, "giver");
  const moved = useRevealed(link, view, "track");
  const scores = view.players.map((player) => player.score - (moved ? 0 : (player.gained ?? 0)));
  const top = Math.max(...scores);
  const length = Math.max(20, Math.ceil((top + 1) / 10) * 10);
  return (
    <ol class={`track of-${view.players.length}`} aria-label={t("scores")}>
      {view.players.map((player, seat) => {
        const score = scores[seat] ?? 0;
        const along = `${(100 * score) / length}%`;
        const active = view.phase !== "reveal" && view.waiting.includes(player.id);
        const tags = [
          player.id === view.giver && t("tag.giver"),
          player.bot && t("tag.computer"),
          !player.connected && t("tag.away"),
        ].filter(Boolean);
        return (
          <li key={player.id} class={active ? "active" : undefined} data-player={player.id}>
            <div class="row">
              <bdi class="name">{player.name}</bdi>
              {top > 0 && score === top && <Icon name="crown" />}
              <small class="grow tags">{tags.join(" · ")}</small>
              {gainsShown && !!player.gained && <span class="gain">+{player.gained}</span>}
              <b class="score">{score}</b>
            </div>
            <div class="lane">
              <i style={{ width: along, backgroundColor: colourOf(player) }} />
              <span class="marker" style={{ left: along }}>
                <PawnIcon player={player} />
              </span>
            </div>
          </li>
        );
      })}
    </ol>
  );
}

export function AudienceTally({ view }: { view: View }): JSX.Element | null {
  const best = view.audience.slice(0, 3).map((one) => `${nameOf(view, one.player)} ${one.score}`);
  return best.length ? (
    <p class="audience">{t("audience.tally", { list: best.join(", ") })}</p>
  ) : null;
}
