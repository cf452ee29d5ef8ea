import type { JSX } from "preact";
import type { RoomProps } from "../hub/connection";
import { useCount } from "../show/useCount";
import { t } from "../strings/i18n";
import { nameOf } from "../view/view";

/** The audience's best three. At a reveal their points count when the players' do. */
export function AudienceTally({ connection, view }: RoomProps): JSX.Element | null {
  const counted = useCount(connection, view).finished;
  const best = view.audience
    .map(({ player, score, points }) => ({ player, score: score - (counted ? 0 : (points ?? 0)) }))
    // Sort again, because the hub's order already counts points that are not shown yet.
    .sort((a, b) => b.score - a.score || a.player.localeCompare(b.player))
    .slice(0, 3)
    .map(({ player, score }) => `${nameOf(view, player)} ${score}`);
  return best.length ? (
    <p class="audience soft">{t("audience.tally", { list: best.join(", ") })}</p>
  ) : null;
}
