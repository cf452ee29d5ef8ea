/** Chooses the effects and their times, from the views and the hub's clock alone. */

import { landingGap } from "../../common_ui/board/landing";
import type { PlayerView } from "../../common_ui/protocol";
import { endingTimes, revealTimes } from "../../common_ui/show/timeline";
import { onTarget } from "../../common_ui/view/pawns";
import {
  findPlayer,
  hasResult,
  isGuessing,
  isOnlooker,
  type View,
} from "../../common_ui/view/view";
import contents from "./contents.json";
import { musicFrom } from "./musicPlan";

/** An effect that is later than this would no longer seem to belong to its picture. */
const TOO_LATE_MS = 400;
/** However many pawns score before the best ones, at most this many are heard. */
const MOST_SCORING_NOTES = 12;
/** A player's own call answers the horns that bring them on. */
const CALL_AFTER_MS = 500;
/** An effect is dropped if it comes within this many milliseconds of another of its family. */
const GAPS = {
  table: { arrival: 350, pawn: 120 },
  throng: { arrival: 2000, pawn: 300 },
};
const LARGEST_TABLE = 10;
/** The giver's chime waits for the pawn that ended the guessing. */
const TURN_AFTER_MS = 400;
/** `recent` must reach back this far. */
export const RECENT_MS = GAPS.throng.arrival;

type Effect = keyof typeof contents.effects;
/** The effects that come in numbered variations, such as `pawn0`, `pawn1` and `pawn2`. */
type Family = "arrival" | "pawn" | "score" | "tick";

/** An effect, and its time on the hub's clock. */
export interface TimedEffect {
  effect: Effect;
  at: number;
}

const variations = (family: Family): number =>
  Object.keys(contents.effects).filter((name) => name.startsWith(family)).length;

/** Past the last variation, the numbers go round again. */
const variation = (family: Family, number: number): Effect =>
  `${family}${number % variations(family)}` as Effect;

/**
 * How many seconds into the effect to start it, or null if it should not start now.
 * The drumroll can be joined part way, so that it still ends on the landing.
 */
export function startingPoint({ effect, at }: TimedEffect, now: number): number | null {
  const late = now - at;
  if (late < 0) return null;
  if (effect !== "drumroll") return late <= TOO_LATE_MS ? 0 : null;
  return late / 1000 < contents.effects.drumroll.played ? late / 1000 : null;
}

/** The effects whose times a view foretells: a reveal's, an ending's, and a timer's last seconds. */
export function showEffects(view: View): TimedEffect[] {
  if (view.paused || view.show_skipped) return [];
  if (view.phase === "reveal") return revealEffects(view);
  if (view.phase === "over") return hasResult(view) ? endingEffects(view) : [];
  return view.deadline === null ? [] : ticks(view.deadline);
}

function revealEffects(view: View): TimedEffect[] {
  const { start, landed, pawns, best, miss, scores } = revealTimes(view);
  const climax = onTarget(view).length ? "bullseye" : pawns.length ? "best" : "nobody";
  const effects: TimedEffect[] = [
    { effect: "drumroll", at: start },
    { effect: "landing", at: landed },
    ...risingNotes([...new Set(pawns.map(({ at }) => at))].filter((at) => at < best)),
    { effect: climax, at: best },
  ];
  if (miss !== null) effects.push({ effect: "miss", at: miss });
  if (view.players.some(({ gained }) => gained)) effects.push({ effect: "counting", at: scores });
  return effects;
}

function risingNotes(times: number[]): TimedEffect[] {
  const stride = Math.ceil(times.length / MOST_SCORING_NOTES);
  const heard = times.filter((_, index) => index % stride === 0);
  const rise = Math.min(1, variations("score") / heard.length);
  return heard.map((at, index) => ({ effect: variation("score", Math.floor(index * rise)), at }));
}

function endingEffects(view: View): TimedEffect[] {
  const { entrances, drumroll, climax } = endingTimes(view);
  const effects: TimedEffect[] = [];
  for (const { player, at } of entrances) {
    const call = variation("arrival", findPlayer(view, player).pawn);
    if (at < drumroll) {
      effects.push({ effect: "entrance", at }, { effect: call, at: at + CALL_AFTER_MS });
    } else if (at < climax) {
      effects.push({ effect: call, at });
    }
  }
  effects.push({ effect: "drumroll", at: drumroll }, { effect: "fanfare", at: climax });
  return effects.sort((a, b) => a.at - b.at);
}

function ticks(deadline: number): TimedEffect[] {
  const count = variations("tick");
  return Array.from({ length: count }, (_, index) => ({
    effect: variation("tick", index),
    at: deadline - (count - index) * 1000,
  }));
}

/**
 * The effects for what happened between two views: an arrival, a pawn, a cue or a new giver.
 * `recent` holds what this function returned lately, so that a busy room does not make a din.
 */
export function moveEffects(
  before: View,
  view: View,
  now: number,
  recent: TimedEffect[],
): TimedEffect[] {
  if (view.room !== before.room || view.paused) return [];
  const gaps = guests(view).length > LARGEST_TABLE ? GAPS.throng : GAPS.table;
  const isRested = (family: keyof typeof gaps): boolean =>
    !recent.some(({ effect, at }) => effect.startsWith(family) && now - at < gaps[family]);
  // Nobody's call may break in on a drumroll or a fanfare, for which the music has stopped.
  const arrived = musicFrom(view, now)[0]?.track && newcomer(before, view);
  const sameRound = view.game === before.game && view.round === before.round;

  const effects: TimedEffect[] = [];
  if (arrived && isRested("arrival")) {
    effects.push({ effect: variation("arrival", arrived.pawn), at: now });
  }
  if (sameRound && pawnLanded(before, view) && isRested("pawn")) {
    // Hidden guesses change only the second of these counts.
    const number = view.pawns.length + (view.turn ? 0 : view.waiting.length);
    // Locked pawns that come in one view land one after another.
    const count = before.turn ? Math.max(1, view.pawns.length - before.pawns.length) : 1;
    for (let index = 0; index < count; index++) {
      effects.push({
        effect: variation("pawn", number + index),
        at: now + index * landingGap(count),
      });
    }
  }
  if (sameRound && view.cues.length > before.cues.length && isGuessing(view)) {
    effects.push({ effect: "cue", at: now });
  }
  if (giverIsCalled(before, view, sameRound)) {
    effects.push({ effect: "turn", at: now + TURN_AFTER_MS });
  }
  return effects;
}

const guests = (view: View): PlayerView[] => [...view.players, ...view.others.filter(isOnlooker)];

/** Somebody who has just come in, or has just chosen another pawn. */
function newcomer(before: View, view: View): PlayerView | undefined {
  const pawns = new Map(guests(before).map(({ id, pawn }) => [id, pawn]));
  return guests(view).find(({ id, pawn }) => pawns.get(id) !== pawn);
}

function pawnLanded(before: View, view: View): boolean {
  if (!isGuessing(before)) return false;
  if (view.pawns.length > before.pawns.length) return true;
  // When all guess at once, a pawn stays hidden, and its owner is just no longer waited for.
  const placed = (id: string): boolean =>
    !view.waiting.includes(id) && findPlayer(view, id).connected;
  return !before.turn && view.step === before.step && before.waiting.some(placed);
}

function giverIsCalled(before: View, view: View, sameRound: boolean): boolean {
  if (view.phase === "cue2") return before.phase !== "cue2";
  const opening = view.phase === "pick" || view.phase === "cue1";
  return opening && (!sameRound || view.giver !== before.giver);
}
