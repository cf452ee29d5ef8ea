/** What the scoreboard does not show: a close finish, a comeback, or a pair who read each other. */

import type { PastRound } from "../protocol";
import { isPlaceShown, totalsAreSecret } from "../show/ranking";
import { nameOf, type RoomView } from "../view/view";
import { say } from "./words";

/** The two leaders are close if no more than this lies between them. */
export const CLOSE_POINTS = 2;
/** A comeback starts from last place, at least this far behind the leader. */
const COMEBACK_POINTS = 4;
/** A guesser who gets this many points has read the giver well. */
const WELL_READ_POINTS = 3;
/** A pair needs this many between them, so that two lucky rounds are not enough. */
const PAIR_POINTS = 8;

type Scores<Id = string> = Map<Id, number>;

/** The one thing most worth saying about the scores at a reveal, if there is any. */
export function raceLine(view: RoomView): string {
  const gains: PastRound["gains"] = {};
  for (const player of view.players) gains[player.id] = player.gained ?? 0;
  const rounds = [...view.history, { giver: view.giver ?? "", gains }];
  if (totalsAreSecret(view)) return pair(view, rounds);
  const tables = scoresAfterEachRound(view, rounds);
  return closeFinish(view) || comeback(view, tables) || pair(view, rounds);
}

/** The scores before the first of these rounds and after each, worked back from the present. */
function scoresAfterEachRound(view: RoomView, rounds: PastRound[]): Scores[] {
  let scores: Scores = new Map(view.players.map(({ id, score }) => [id, score]));
  const tables = [scores];
  for (const { gains } of [...rounds].reverse()) {
    scores = new Map([...scores].map(([id, score]) => [id, score - (gains[id] ?? 0)]));
    tables.unshift(scores);
  }
  return tables;
}

function soleLeader<Id>(scores: Scores<Id> | undefined): Id | undefined {
  const [first, second] = [...(scores ?? [])].sort((a, b) => b[1] - a[1]);
  return first && second && first[1] > second[1] ? first[0] : undefined;
}

/** It is told with one round to go, and only then. */
function closeFinish(view: RoomView): string {
  const [first, second, third] = [...view.players].sort((a, b) => b.score - a.score);
  if (view.round !== view.rounds - 1 || !first || !second?.score) return "";
  if (first.score - second.score > CLOSE_POINTS) return "";
  const threeWays = third && (third.score === second.score || first.score - third.score <= 1);
  if (threeWays || !isPlaceShown(view, second.id)) return say(view, "voice.closeField");
  return say(view, "voice.closeRace", { name: first.name, other: second.name });
}

/** Somebody who was last, and well behind, leads for the first time since then. */
function comeback(view: RoomView, tables: Scores[]): string {
  const leader = soleLeader(tables[tables.length - 1]);
  // With a presenter, nobody is reminded of having been last.
  if (!leader || view.options.presenter) return "";
  const earlier = tables.slice(0, -1);
  const sinceLeading = earlier.slice(earlier.map(soleLeader).lastIndexOf(leader) + 1);
  const wasLast = sinceLeading.some((scores) => {
    const [own, all] = [scores.get(leader) ?? 0, [...scores.values()]];
    return own === Math.min(...all) && Math.max(...all) - own >= COMEBACK_POINTS;
  });
  return wasLast ? say(view, "voice.comeback", { name: nameOf(view, leader) }) : "";
}

/** Who has just taken the lead, in the last of these tables. The first round's is no news. */
export function newLeaderIn<Id>(view: RoomView, tables: Scores<Id>[]): Id | undefined {
  const leaders = tables.map(soleLeader);
  const now = leaders.pop();
  // Pulling clear again after a tie is not news.
  const before = leaders.filter(Boolean).pop();
  return now === before || view.round === 1 ? undefined : now;
}

/** The giver and a guesser have each read every one of the other's cues well. */
function pair(view: RoomView, rounds: PastRound[]): string {
  const giver = view.giver ?? "";
  const readings = (reader: string, writer: string): number[] =>
    rounds.filter((round) => round.giver === writer).map(({ gains }) => gains[reader] ?? 0);
  const partner = view.players.find(({ id }) => {
    const [theirs, givers] = [readings(id, giver), readings(giver, id)];
    const both = [...theirs, ...givers];
    // A pair is told when each has given once, and again when each has given twice.
    const even = id !== giver && theirs.length === givers.length;
    const total = both.reduce((sum, points) => sum + points, 0);
    return even && total >= PAIR_POINTS && both.every((points) => points >= WELL_READ_POINTS);
  });
  if (!partner) return "";
  return say(view, "voice.pair", { name: nameOf(view, giver), other: partner.name });
}
