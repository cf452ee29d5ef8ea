/** The few things for which the announcer speaks while people think. Each comes once a round. */

import { modeOf } from "../modes";
import { findPlayer, nameOf, namesOf, type RoomView } from "../view/view";
import type { Beat } from "./schedule";
import { say } from "./words";

type Kind = "redrawn" | "objection" | "clash" | "unsure" | "call";

export interface Interruption {
  kind: Kind;
  game: number;
  round: number;
  step: number;
  at: number;
  /** The players whom it is about. */
  players: string[];
}

const CALL_GIVER_AFTER_MS = 60_000;
const CALL_BEFORE_DEADLINE_MS = 10_000;
const MOST_NAMES_IN_A_LINE = 3;

/** This round's first interruption of each kind. A call that was not needed does not count. */
export function noteInterruptions(
  before: Interruption[],
  view: RoomView,
  changedAt: number,
  giverRedrawn: boolean,
): Interruption[] {
  const { game, round, step } = view;
  const kept = before
    .filter((earlier) => earlier.game === game && earlier.round === round)
    .filter(({ kind, at }) => kind !== "call" || at <= (view.paused_at ?? view.now));
  const note = (kind: Kind, players: string[], at = changedAt): void => {
    const worthNaming = players.length > 0 && players.length <= MOST_NAMES_IN_A_LINE;
    if (worthNaming && !kept.some((earlier) => earlier.kind === kind)) {
      kept.push({ kind, game, round, step, at, players });
    }
  };
  if (giverRedrawn && view.giver) note("redrawn", [view.giver]);
  if (view.objection) note("objection", [view.objection.by, view.objection.judge]);
  note("unsure", modeOf(view).commentary.unsureGuessers(view));
  note("clash", view.clashed);
  const callAt = callTime(view);
  if (callAt !== null) note("call", view.waiting, callAt);
  return kept;
}

/** When to call the one who is waited for. It is no use to hurry a computer, or a phone that is away. */
function callTime(view: RoomView): number | null {
  const { id, connected, bot } = findPlayer(view, view.waiting[0]);
  const listening = view.waiting.length === 1 && connected && !bot;
  const isHeldUp = view.paused || view.objection || view.awaiting_approval?.cues;
  if (!listening || isHeldUp || view.phase === "reveal") return null;
  const wait = id === view.giver ? CALL_GIVER_AFTER_MS : modeOf(view).commentary.callGuesserAfterMs;
  if (wait === null) return null;
  const patience = view.since + wait;
  if (view.deadline === null) return patience;
  const halfTime = (view.since + view.deadline) / 2;
  return Math.min(patience, Math.max(halfTime, view.deadline - CALL_BEFORE_DEADLINE_MS));
}

export function interruptionBeats(view: RoomView, interruptions: Interruption[]): Beat[] {
  return interruptions
    .filter((interruption) => stillHolds(view, interruption))
    .map(({ kind, at, players }) => {
      const [name, other] = players.map((id) => nameOf(view, id));
      const blanks = { name, other, names: namesOf(view, players) };
      return { id: kind, wordings: [say(view, `voice.${kind}`, blanks)], at };
    });
}

function stillHolds(view: RoomView, { kind, step, players }: Interruption): boolean {
  if (kind === "redrawn") return view.giver === players[0] && !view.cues.length;
  if (kind === "unsure") return view.pawns.some((pawn) => pawn.unsure);
  if (kind === "objection") return view.objection?.by === players[0];
  if (kind === "call" && view.awaiting_approval?.cues) return false;
  return step === view.step;
}
