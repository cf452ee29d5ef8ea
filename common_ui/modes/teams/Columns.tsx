/**
 * Teams' reveal: every team's cues side by side, each on the colour that its pawn chose. Then the
 * true colour floods in round them, so that a bullseye melts into it.
 */

import type { JSX } from "preact";
import { painted } from "../../board/colours";
import type { RoomProps } from "../../hub/connection";
import { CueWords } from "../../pieces/CueWords";
import { Fit } from "../../pieces/Fit";
import type { Board, PawnView, TeamView } from "../../protocol";
import { Burst } from "../../show/CloseUp";
import { DRUMROLL_MS } from "../../show/pace";
import { type RevealTimes, revealTimes } from "../../show/timeline";
import { t } from "../../strings/i18n";
import { cuesApart, type ShownCue } from "../../view/cues";
import { useBeats } from "../../view/time";
import { nameOf, type View } from "../../view/view";
import { modeOf } from "..";
import { type TeamTimes, teamTimes } from "./beats";
import { Mascot } from "./Mascot";
import { teamColour, teamName, teamOf } from "./teams";
import "./Columns.css";

interface Props extends RoomProps {
  board: Board;
  /** Each team is a row, for a narrow screen. */
  stacked?: boolean;
}

/** The point that the reveal has reached. */
interface Moment {
  view: View;
  board: Board;
  times: RevealTimes;
  now: number;
}

export function Columns({ connection, view, board, stacked }: Props): JSX.Element {
  const times = revealTimes(view);
  const turns = teamTimes(view, times);
  const { landed, pawns, best, miss, scores } = times;
  const now = useBeats(connection, [
    ...turns.map(({ cues }) => cues),
    ...turns.map(({ colours }) => colours),
    ...pawns.map(({ at }) => at),
    ...[landed - DRUMROLL_MS, landed, best, miss, scores],
  ]);
  const moment = { view, board, times, now };
  const target = now >= landed ? view.target : null;
  const rolling = !target && now >= landed - DRUMROLL_MS;
  return (
    <section
      class={`team-columns ${stacked ? "stacked" : ""} ${rolling ? "rolling" : ""}`}
      style={target ? painted(board, target) : undefined}
      data-swatch={target ?? undefined}
    >
      <h1 class="row">
        <Headline {...moment} />
        <b class="true-cell">{target ?? "?"}</b>
      </h1>
      <ol>
        {turns.map((turn) => (
          <Column key={turn.team.id} {...moment} turn={turn} />
        ))}
      </ol>
    </section>
  );
}

/** The team that is being teased for a wild miss, if any is at this moment. */
function teasedTeam({ view, times: { miss, scores }, now }: Moment): TeamView | undefined {
  const isTeasing = miss !== null && now >= miss && now < scores;
  return isTeasing ? teamOf(view, view.wild_miss?.player) : undefined;
}

function Headline(moment: Moment): JSX.Element {
  const text = headlineOf(moment);
  return (
    <Fit class="grow team-headline" key={text}>
      {text}
    </Fit>
  );
}

function headlineOf(moment: Moment): string {
  const { view, times, now } = moment;
  const teased = teasedTeam(moment);
  if (teased) return t("teams.reveal.miss", { team: teamName(teased.id) });
  if (now >= times.best && now < times.scores) {
    const verdict = modeOf(view).verdict(view);
    return verdict ? `${verdict.cheer} ${verdict.who}` : t("teams.reveal.nobody");
  }
  if (now >= times.landed - DRUMROLL_MS && now < times.landed) return t("reveal.drumroll");
  return t("teams.reveal", { count: view.teams.filter(({ cues }) => cues.length).length });
}

/** A pawn that scores nothing is given up on when the best ones score. */
const isScored = ({ times, now }: Moment, { cell }: PawnView): boolean =>
  now >= (times.pawns.find(({ pawn }) => pawn.cell === cell)?.at ?? times.best);

function Column({ turn, ...moment }: Moment & { turn: TeamTimes }): JSX.Element {
  const { view, times, now } = moment;
  const { team } = turn;
  const scored = team.pawns.filter((pawn) => isScored(moment, pawn));
  const gained = scored.reduce((sum, { points }) => sum + (points ?? 0), 0);
  const settled = now >= times.best;
  const isBest = settled && gained > 0 && view.teams.every((one) => (one.gained ?? 0) <= gained);
  return (
    <li
      class={team === teasedTeam(moment) ? "teased" : isBest ? "best" : undefined}
      data-team={team.id}
    >
      <div class="team-badge">
        <Mascot team={team.id} />
        <Fit class="team-label">
          <b style={{ color: teamColour(team.id) }}>{teamName(team.id)}</b>
        </Fit>
        <Fit class="team-giver">{team.giver && <bdi>{nameOf(view, team.giver)}</bdi>}</Fit>
      </div>
      {now < turn.cues || !team.cues.length ? (
        <div class="team-guess">
          <Fit class="team-cue wordless">{now < turn.cues ? "…" : t("teams.noCue")}</Fit>
        </div>
      ) : (
        cuesApart(team.cues).map((cue, index) => (
          <Guess
            key={index}
            {...moment}
            cue={cue}
            pawn={team.pawns.find((pawn) => pawn.cue === index + 1)}
            coloured={now >= turn.colours}
          />
        ))
      )}
      <p class="team-gain">
        {(gained > 0 || settled) && <b key={gained}>{gained ? `+${gained}` : 0}</b>}
      </p>
    </li>
  );
}

interface GuessProps extends Moment {
  cue: ShownCue;
  pawn: PawnView | undefined;
  /** Until then, only the cue is shown. */
  coloured: boolean;
}

function Guess({ cue, pawn, coloured, ...moment }: GuessProps): JSX.Element {
  const { view, board } = moment;
  const cell = coloured ? pawn?.cell : undefined;
  const points = pawn && isScored(moment, pawn) ? (pawn.points ?? 0) : null;
  return (
    <div class="team-guess" style={cell ? painted(board, cell) : undefined} data-swatch={cell}>
      <Fit class={cue.text ? "team-cue" : "team-cue wordless"}>
        <CueWords cue={cue} />
      </Fit>
      <div class="row team-pawn">
        <Fit class="grow">{coloured && (cell ?? t("teams.noPawn"))}</Fit>
        {!!points && <b data-points={points}>+{points}</b>}
      </div>
      {points !== null && cell === view.target && <Burst board={board} />}
    </div>
  );
}
