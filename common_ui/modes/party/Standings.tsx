import type { JSX } from "preact";
import { colourOf, PawnIcon } from "../../board/Pawn";
import { Name, PawnAndName } from "../../pieces/Player";
import type { PlayerView } from "../../protocol";
import { listed, placeOf, placesShown, scoreAfter } from "../../show/ranking";
import { t } from "../../strings/i18n";
import type { RoomView } from "../../view/view";
import "./Standings.css";

/**
 * The totals between two acts, as bars that grow by what the last act has added. Those whose
 * places may not be shown stand under them in a row.
 */
export function Standings({ view }: { view: RoomView }): JSX.Element {
  const gainOf = ({ id }: PlayerView): number => view.act?.gains[id] ?? 0;
  // After the first act, the gains would only repeat the totals.
  const isFirst = view.act?.number === 2;
  const most = Math.max(1, ...view.players.map(scoreAfter));
  const leaders = listed(view);
  const rest = leaders.splice(placesShown(view, leaders.length));
  return (
    <ol class="race" aria-label={t("scores")}>
      {leaders.map((player) => (
        <li key={player.id} data-player={player.id}>
          <b class="race-place">{placeOf(view, player.id)}</b>
          <PawnIcon player={player} />
          <Name player={player} />
          <span class="race-track">
            <i
              style={{
                width: `${(100 * player.score) / most}%`,
                backgroundColor: colourOf(player),
                "--before": 1 - gainOf(player) / Math.max(1, player.score),
              }}
            />
          </span>
          <b class="race-gain">{!isFirst && gainOf(player) > 0 && `+${gainOf(player)}`}</b>
          <b class="race-total">{player.score}</b>
        </li>
      ))}
      {rest.length > 0 && (
        <li class="race-pack">
          <b>{t(leaders.length ? "act.standings.rest" : "act.standings.level")}</b>
          {rest.map((player) => (
            <PawnAndName key={player.id} player={player} />
          ))}
        </li>
      )}
    </ol>
  );
}
