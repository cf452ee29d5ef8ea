/** The scores, best first. At a reveal they count up, and then the rows change places. */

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
import { type Count, placesClimbed, ranked, scoreAfter, scoreBefore } from "./ranking";
import { revealTimes } from "./timeline";
import "./Scoreboard.css";

/** A row that has climbed further than this many rows slides in from there. */
const LONGEST_SLIDE = 10;
const COUNTING_STEPS = 6;

export function Scoreboard({ connection, view }: RoomProps): JSX.Element {
  const count = useCount(connection, view);
  const mode = modeOf(view);
  const shown = ranked(view, count.finished ? scoreAfter : scoreBefore).slice(0, mode.mostLeaders);
  return (
    <div class={`scoreboard ${view.mode}`}>
      {mode.aboveScores(view, count)}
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
      {mode.belowScores(view, count)}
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
  const mode = modeOf(view);
  const score = mode.ownScore(player, count);
  const leads =
    !!score && view.players.every((other) => other === player || count.scoreOf(other) < score);
  const active = mode.litRows(view).includes(player.id);
  const tags = [
    player.id === view.giver && t("tag.giver"),
    player.bot && t("tag.computer"),
    !player.connected && t("tag.away"),
  ];
  const places = count.finished ? placesClimbed(view, player) : 0;
  const slide = climbed ? { "--from": `${Math.min(climbed, LONGEST_SLIDE) * 100}%` } : undefined;
  return (
    <li
      class={`${active ? "active" : ""} ${climbed ? "moved" : ""}`}
      style={slide}
      data-player={player.id}
    >
      <PawnIcon player={player} />
      <div class="grow">
        <Name player={player} />
        <Fit class="details">
          {score !== null && count.begun && !!player.gained && (
            <b class="gain">+{player.gained} </b>
          )}
          {places > 0 && <Climb places={places} />}
          <span class="tags">{tags.filter(Boolean).join(" · ")}</span>
        </Fit>
      </div>
      {leads && <Icon name="crown" />}
      {score !== null && <b class="score">{score}</b>}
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
  return best.length ? (
    <p class="audience soft">{t("audience.tally", { list: best.join(", ") })}</p>
  ) : null;
}

/** Counts up the scores at a reveal. Until then, it gives those from before the round. */
function useCount(connection: Connection, view: View): Count {
  const times = view.phase === "reveal" ? revealTimes(view) : null;
  const beats = times
    ? Array.from(
        { length: COUNTING_STEPS + 1 },
        (_, step) => times.scores + ((times.ranks - times.scores) * step) / COUNTING_STEPS,
      )
    : [];
  const now = useBeats(connection, beats);
  const reached = beats.filter((beat) => beat <= now).length;
  const share = Math.max(0, reached - 1) / COUNTING_STEPS;
  return {
    begun: reached > 0,
    finished: share === 1,
    scoreOf: (player) => scoreBefore(player) + Math.floor((player.gained ?? 0) * share),
  };
}
