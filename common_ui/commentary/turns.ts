/** Calls by name the turn of a player who plays by ear: at once, and once for each move. */

import { findPlayer, isBeforeReveal, isGuessing, namesOf, type RoomView } from "../view/view";
import type { Beat } from "./schedule";
import { say } from "./words";

/** Those whose turns began together share a call. */
export interface TurnCall {
  move: string;
  players: string[];
  at: number;
  /** It tells this call from the last, whose line may have been the same. */
  id: string;
}

const MOST_NAMES_IN_A_LINE = 5;

/** Picking a colour and giving its first cue are one move. */
const moveOf = ({ game, round, phase }: RoomView): string =>
  `${game} ${round} ${phase === "pick" ? "cue1" : phase}`;

/** The calls of those who have still to move. */
export function noteTurns(before: TurnCall[], view: RoomView, changedAt: number): TurnCall[] {
  const move = moveOf(view);
  const calls = before.filter((call) => call.move === move);
  if (view.paused || view.needed || view.objection || !isBeforeReveal(view)) return calls;
  const due = view.waiting.filter((id) => findPlayer(view, id).read_to_me);
  const kept = calls
    .map((call) => ({ ...call, players: call.players.filter((id) => due.includes(id)) }))
    .filter(({ players }) => players.length);
  const players = due.filter((id) => !kept.some((call) => call.players.includes(id)));
  const at = Math.max(changedAt, view.act?.opens_at ?? 0);
  return players.length ? [...kept, { move, players, at, id: `turn ${view.now}` }] : kept;
}

/** Those who are `named` have been told of their turn by another line. */
export function turnBeats(view: RoomView, calls: TurnCall[], named: string[]): Beat[] {
  if (view.objection) return [];
  const key = isGuessing(view) ? "voice.turn.guess" : "voice.turn.cue";
  return calls.map(({ id, at, players }) => {
    const called = players.filter((player) => !named.includes(player));
    const names = called.length > MOST_NAMES_IN_A_LINE ? "" : namesOf(view, called);
    const line = say(view, names ? key : "voice.turn.many", { names });
    return { id, wordings: called.length ? [line] : [], at };
  });
}
