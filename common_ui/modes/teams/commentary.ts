/** What is said in Teams: next to nothing while they whisper, and at the reveal, what they chose. */

import { stepsBetween } from "../../board/geometry";
import { CLOSE_POINTS, newLeaderIn } from "../../commentary/race";
import type { Beat } from "../../commentary/schedule";
import { colourNames, quoted, say } from "../../commentary/words";
import type { Board, CueView, PawnView, TeamView } from "../../protocol";
import type { EndingPlan } from "../../show/pace";
import { totalsAreSecret } from "../../show/ranking";
import { findPlayer, isLastRound, type RoomView } from "../../view/view";
import { ClassicCommentary, type SideCall } from "../classic/commentary";
import { podiumTimes, teamTimes } from "./beats";
import { teamName, teamNames, winningTeams } from "./teams";

const HURRY_MS = 10_000;
/** A second cue rescued a team whose first pawn was at least this many cells off. */
const LOST_CELLS = 5;

/** A team's pawn, with the cue that it answered. That is "" if it was said aloud or struck. */
interface Answer {
  team: TeamView;
  pawn: PawnView;
  name: string;
  cue: string;
}

function answersOf(view: RoomView): Answer[] {
  const answers = view.teams.map((team) =>
    team.pawns.map((pawn) => {
      const cue = quoted(team.cues[pawn.cue - 1]?.text);
      return { team, pawn, name: teamName(team.id), cue };
    }),
  );
  return ([] as Answer[]).concat(...answers);
}

/** Of those that measure the most, a different one is chosen in each round. */
function mostBy<Item>(view: RoomView, items: Item[], measure: (item: Item) => number) {
  const most = Math.max(...items.map(measure));
  const level = items.filter((item) => measure(item) === most);
  return level[view.round % level.length];
}

const leadersFirst = ({ teams }: RoomView): TeamView[] =>
  [...teams].sort((a, b) => b.score - a.score);

export class TeamsCommentary extends ClassicCommentary {
  /** A team is hurried as one, and never its placer by name. */
  override readonly callGuesserAfterMs = null;
  override readonly observesChoices = false;

  override ownRoundBeats(view: RoomView, sceneBegan: number): Beat[] {
    return [{ id: "opening", wordings: [openingLine(view)], at: sceneBegan }, ...hurryBeats(view)];
  }

  override suspense(view: RoomView): string {
    return sameCueLine(view) || twoCuesLine(view);
  }

  override revealCalls(view: RoomView, times: { start: number }): SideCall[] {
    return teamTimes(view, times).map(({ team, cues }) => ({ side: team.id, at: cues }));
  }

  override podiumCalls(view: RoomView, times: EndingPlan): SideCall[] {
    return podiumTimes(view, times).map(({ team, at }) => ({ side: team.id, at }));
  }

  override bullseye(view: RoomView): string {
    const [hit, ...others] = answersOf(view).filter(({ pawn }) => pawn.cell === view.target);
    if (hit?.cue && !others.length)
      return rescueLine(view, hit) || say(view, "voice.teams.bullseye", hit);
    const teams = view.teams.filter(({ pawns }) => pawns.some(({ cell }) => cell === view.target));
    return say(view, "voice.teams.bullseyes", { names: teamNames(teams) });
  }

  /** The cue that led to the best pawn. */
  override praise(view: RoomView): string {
    const answers = answersOf(view);
    const most = Math.max(...answers.map(({ pawn }) => pawn.points ?? 0));
    const nearest = answers.filter(({ pawn }) => pawn.points === most);
    // Of equal pawns, one with a cue to quote comes first, and then the team that gained more.
    const best = mostBy(view, nearest, ({ team, cue }) => (cue ? (team.gained ?? 0) : 0));
    return best?.cue ? rescueLine(view, best) || say(view, "voice.teams.worked", best) : "";
  }

  override wildMiss(view: RoomView, board: Board, { player, cell }: PawnView): string[] {
    const miss = answersOf(view).find(({ pawn }) => pawn.player === player && pawn.cell === cell);
    if (!miss) return [];
    const [{ name, cue }, colours] = [miss, colourNames(view, board, cell)];
    return [
      ...(cue ? colours.map((colour) => say(view, "voice.teams.miss", { name, cue, colour })) : []),
      ...colours.map((colour) => say(view, "voice.teams.missNoCue", { name, colour })),
    ];
  }

  override scores(view: RoomView): string {
    return totalsAreSecret(view) ? "" : closeFinishLine(view) || newLeaderLine(view);
  }

  override drumroll(view: RoomView): string {
    return say(view, "voice.teams.winnerRoll");
  }

  /** It names no team that lost, as the second of two is also the last. */
  override result(view: RoomView): string {
    const winners = winningTeams(view);
    const name = teamNames(winners);
    if (winners.length > 1) return say(view, "voice.teams.winners", { names: name });
    if (view.tie_break) return say(view, "voice.teams.winnerOnTie", { name });
    const [first, second] = leadersFirst(view);
    const isClose = first && second && first.score - second.score <= CLOSE_POINTS;
    return say(view, isClose ? "voice.teams.winnerJust" : "voice.teams.winner", { name });
  }
}

function openingLine(view: RoomView): string {
  if (view.phase !== "cue1") return "";
  if (view.round === 1)
    return say(view, view.game > 1 ? "voice.teams.rematch" : "voice.teams.start");
  return isLastRound(view) ? say(view, "voice.teams.last") : "";
}

/** The one team that all others wait for is hurried once at most, and only in every other round. */
function hurryBeats(view: RoomView): Beat[] {
  const [slow, another] = view.teams.filter(({ ready }) => !ready);
  const { connected, bot } = findPlayer(view, view.waiting[0]);
  if (!slow || another || !connected || bot || view.deadline === null || view.round % 2) return [];
  const line = say(view, "voice.teams.hurry", { name: teamName(slow.id) }, view.round / 2);
  return [{ id: "hurry", wordings: [line], at: view.deadline - HURRY_MS }];
}

/** For the cue that the most teams gave, if two did. */
function sameCueLine(view: RoomView): string {
  const giving = (text: string): TeamView[] =>
    view.teams.filter(({ cues }) =>
      cues.some((cue) => cue.text?.toLowerCase() === text.toLowerCase()),
    );
  const texts = ([] as CueView[])
    .concat(...view.teams.map(({ cues }) => cues))
    .map(({ text }) => text ?? "");
  const text = mostBy(view, texts, (each) => giving(each).length) ?? "";
  const teams = giving(text);
  if (teams.length < 2) return "";
  const isAll = teams.length > 2 && teams.length === view.teams.length;
  const key = isAll ? "voice.teams.allSameCue" : "voice.teams.sameCue";
  return say(view, key, { cue: quoted(text), names: teamNames(teams) });
}

/** Sets side by side the two first cues that sent their teams furthest apart. */
function twoCuesLine(view: RoomView): string {
  const firsts = answersOf(view).filter(({ pawn, cue }) => cue && pawn.cue === 1);
  const pairs = firsts.map((one, index) =>
    firsts.slice(index + 1).map((other) => ({ one, other })),
  );
  const pair = mostBy(view, ([] as (typeof pairs)[number]).concat(...pairs), ({ one, other }) =>
    stepsBetween(one.pawn.cell, other.pawn.cell),
  );
  return pair
    ? say(view, "voice.teams.twoCues", { cue: pair.one.cue, second: pair.other.cue })
    : "";
}

/** For a pawn that scored, if its team's first had been far off. */
function rescueLine(view: RoomView, { team, pawn, name, cue }: Answer): string {
  const first = team.pawns.find((earlier) => earlier.cue < pawn.cue);
  const wasLost = first && stepsBetween(first.cell, view.target ?? "") >= LOST_CELLS;
  return wasLost ? say(view, "voice.teams.rescue", { name, cue }) : "";
}

/** It is told with one round to go. With a presenter no team is named, lest the rest be last. */
function closeFinishLine(view: RoomView): string {
  const top = leadersFirst(view)[0]?.score ?? 0;
  const close = view.teams.filter(({ score }) => top - score <= CLOSE_POINTS);
  if (view.round !== view.rounds - 1 || !top || close.length < 2) return "";
  if (close.length > 2 || view.options.presenter) return say(view, "voice.closeField");
  return say(view, "voice.teams.close", { names: teamNames(close) });
}

function newLeaderLine(view: RoomView): string {
  const totalsAfter = (rounds: number) =>
    new Map(
      view.teams.map(({ id, points }) => [id, points.slice(0, rounds).reduce((a, b) => a + b, 0)]),
    );
  const tables = view.teams[0]?.points.map((_, index) => totalsAfter(index + 1)) ?? [];
  const leader = newLeaderIn(view, tables);
  return leader ? say(view, "voice.teams.lead", { name: teamName(leader) }) : "";
}
