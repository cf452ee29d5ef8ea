/**
 * The scores, best first. At a reveal they count up, and then the rows change places. The last
 * reveal has only what each has gained. With a presenter, only the leaders have a total.
 */

import type { JSX } from "preact";
import { PawnIcon } from "../board/Pawn";
import { Icon } from "../controls/Icon";
import type { Connection, RoomProps } from "../hub/connection";
import { modeOf } from "../modes";
import { Fit } from "../pieces/Fit";
import { Climb, Name } from "../pieces/Player";
import type { PlayerView } from "../protocol";
import { t } from "../strings/i18n";
import { useBeats } from "../view/time";
import { nameOf, type View } from "../view/view";
import {
  type Count,
  gainOf,
  listed,
  placesClimbed,
  placesShown,
  scoreBefore,
  scoreboardOrder,
  totalsAreSecret,
} from "./ranking";
import { revealTimes } from "./timeline";
import "./Scoreboard.css";

/** A row that has climbed further than this many rows slides in from there. */
const LONGEST_SLIDE = 10;

interface Props extends RoomProps {
  /** Each row is one line high. */
  compact?: boolean;
}

export function Scoreboard({ connection, view, compact }: Props): JSX.Element {
  const count = useCount(connection, view);
  const mode = modeOf(view);
  const secret = totalsAreSecret(view);
  return (
    <div class={`scoreboard ${view.mode} ${compact ? "compact" : ""}`}>
      {mode.aboveScores(view, count)}
      {mode.scoreRows(view, count, compact) ?? <Rows view={view} count={count} compact={compact} />}
      {secret ? <p class="kept-back">{t("scores.secret")}</p> : mode.belowScores(view, count)}
    </div>
  );
}

interface RowsProps {
  view: View;
  count: Count;
  compact?: boolean;
}

function Rows(props: RowsProps): JSX.Element {
  const { view, count } = props;
  const { mostLeaders } = modeOf(view);
  const moved = count.finished && !totalsAreSecret(view);
  const order = scoreboardOrder(view, count);
  const [before, rows] = [listed(view, scoreBefore), listed(view, order)];
  const placed = placesShown(view, Math.min(rows.length, mostLeaders), order);
  // A list of the leaders must not be filled up with players who are there for their names.
  const length = rows.length > mostLeaders ? placed : rows.length;
  return (
    <ol aria-label={t("scores")}>
      {rows.slice(0, length).map((player, place) => (
        <Row
          key={player.id}
          {...props}
          player={player}
          placed={place < placed}
          climbed={moved ? before.indexOf(player) - place : 0}
        />
      ))}
    </ol>
  );
}

interface RowProps extends RowsProps {
  player: PlayerView;
  /** Its total and its climb may be shown. */
  placed: boolean;
  /** How many rows further down it stood before this round. It slides from there. */
  climbed: number;
}

function Row({ view, player, count, compact, placed, climbed }: RowProps): JSX.Element {
  const mode = modeOf(view);
  const score = mode.ownScore(player, count);
  const secret = totalsAreSecret(view);
  const total = secret || !placed ? null : score;
  const gain = score !== null && count.begun ? gainOf(player) : null;
  const leads =
    !!total && view.players.every((other) => other === player || count.scoreOf(other) < total);
  const active = mode.litRows(view).includes(player.id);
  const tags = [
    player.id === view.giver && t("tag.giver"),
    player.bot && t("tag.computer"),
    !player.connected && t("tag.away"),
  ].filter(Boolean);
  const places = count.finished && !secret && placed ? placesClimbed(view, player) : 0;
  const added = !secret && !!gain;
  const slide = climbed ? { "--from": `${Math.min(climbed, LONGEST_SLIDE) * 100}%` } : undefined;
  return (
    <li
      class={`${active ? "active" : ""} ${climbed ? "moved" : ""}`}
      style={slide}
      data-player={player.id}
    >
      <PawnIcon player={player} plain={compact} />
      <div class="grow">
        <Name player={player} />
        {(added || places > 0 || tags.length > 0) && (
          <Fit class="details">
            {added && <b class="gain">+{gain} </b>}
            {places > 0 && <Climb places={places} />}
            <span class="tags">{tags.join(" · ")}</span>
          </Fit>
        )}
      </div>
      {leads && <Icon name="crown" />}
      {total !== null && <b class="score">{total}</b>}
      {secret && gain !== null && <b class="score gain">+{gain}</b>}
    </li>
  );
}

/** The audience's best three. At a reveal their points count when the players' do. */
export function AudienceTally({ connection, view }: RoomProps): JSX.Element | null {
  const counted = useCount(connection, view).finished;
  const best = view.audience
    .map(({ player, score, points }) => ({ player, score: score - (counted ? 0 : (points ?? 0)) }))
    // Sort again, because the hub's order already counts points that are not shown yet.
    .sort((a, b) => b.score - a.score || a.player.localeCompare(b.player))
    .slice(0, 3)
    .map(({ player, score }) => `${nameOf(view, player)} ${score}`);
  return best.length && !totalsAreSecret(view) ? (
    <p class="audience soft">{t("audience.tally", { list: best.join(", ") })}</p>
  ) : null;
}

/** Counts up the scores at a reveal. Until then, it gives those from before the round. */
export function useCount(connection: Connection, view: View): Count {
  const times = view.phase === "reveal" ? revealTimes(view) : null;
  const ticks = times?.counting ?? [];
  const now = useBeats(connection, [times?.scores ?? null, ...ticks]);
  const share = times ? ticks.filter((at) => at <= now).length / ticks.length : 0;
  return {
    begun: !!times && now >= times.scores,
    finished: share === 1,
    scoreOf: (player) => scoreBefore(player) + Math.floor((player.gained ?? 0) * share),
  };
}
