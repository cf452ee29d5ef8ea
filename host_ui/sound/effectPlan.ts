/** Chooses the effects and their times, from the views and the hub's clock alone. */

import { landingGap } from "../../common_ui/board/landing";
import { modeOf } from "../../common_ui/modes";
import type { SideCall } from "../../common_ui/modes/classic/commentary";
import { sidesOf } from "../../common_ui/modes/sides";
import type { ActView, PawnView, PlayerView } from "../../common_ui/protocol";
import { DRUMROLL_MS } from "../../common_ui/show/pace";
import { totalsAreSecret } from "../../common_ui/show/ranking";
import { dropTimes, endingTimes, revealTimes } from "../../common_ui/show/timeline";
import { onTarget } from "../../common_ui/view/pawns";
import {
  findPlayer,
  hasResult,
  isBeforeReveal,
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
/** This is when the bars of the standings begin to grow. */
const BARS_GROW_AFTER_MS = 400;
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

/** The effects whose times a view foretells: those of a show, and a timer's last seconds. */
export function showEffects(view: View): TimedEffect[] {
  if (view.paused || view.show_skipped) return [];
  if (view.phase === "reveal") return revealEffects(view);
  if (view.phase === "over") return hasResult(view) ? endingEffects(view) : [];
  return view.act ? actEffects(view, view.act) : ticks(view.deadline);
}

/** The standings and the title card that open an act, and the call to each of its stages. */
function actEffects({ round_kind, since, deadline }: View, act: ActView): TimedEffect[] {
  const effects: TimedEffect[] = [];
  if (act.title_at !== null && round_kind) {
    if (Object.values(act.gains).some(Boolean)) {
      effects.push({ effect: "counting", at: since + BARS_GROW_AFTER_MS });
    }
    effects.push({ effect: `sting_${round_kind}`, at: act.title_at });
  }
  if (act.stage === "ready") return effects;
  effects.push({ effect: act.stage === "guess" ? "cue" : "turn", at: act.opens_at });
  // Looking is no race, and is shorter than the ticks.
  return act.stage === "look" ? effects : [...effects, ...ticks(deadline)];
}

function revealEffects(view: View): TimedEffect[] {
  const times = revealTimes(view);
  const { landed, pawns, best, miss, scores } = times;
  const effects = callsOf(view, modeOf(view).commentary.revealCalls(view, times));
  // A quick reveal has only the end of the drumroll.
  effects.push({ effect: "drumroll", at: landed - DRUMROLL_MS });
  // With no colour to find, the pawns come down one by one meanwhile.
  if (!view.target) {
    effects.push(...dropTimes(view).map((at, index) => ({ effect: variation("pawn", index), at })));
  }
  effects.push({ effect: "landing", at: landed });
  if (view.act?.net_points.length) {
    effects.push(...pawns.map(({ pawn, at }) => ({ effect: netEffect(pawn), at })));
  } else {
    const climax = onTarget(view).length ? "bullseye" : pawns.length ? "best" : "nobody";
    const earlier = [...new Set(pawns.map(({ at }) => at))].filter((at) => at < best);
    effects.push(...risingNotes(earlier), { effect: climax, at: best });
  }
  if (miss !== null) effects.push({ effect: "miss", at: miss });
  const counts = view.players.some(({ gained }) => gained) && !totalsAreSecret(view);
  if (counts) effects.push({ effect: "counting", at: scores });
  return effects;
}

/** A side of several players has a call of its own, by which its members know that it is meant. */
function callsOf(view: View, calls: SideCall[]): TimedEffect[] {
  const ids = sidesOf(view).map(({ id }) => id);
  return calls.map(({ side, at }) => ({ effect: variation("arrival", ids.indexOf(side)), at }));
}

/** Each net is cast by itself, and holds or does not. The band cheers a net of one cell. */
function netEffect({ points, net }: PawnView): Effect {
  if (!points) return "nobody";
  return net === 0 ? "bullseye" : "best";
}

function risingNotes(times: number[]): TimedEffect[] {
  const stride = Math.ceil(times.length / MOST_SCORING_NOTES);
  const heard = times.filter((_, index) => index % stride === 0);
  const rise = Math.min(1, variations("score") / heard.length);
  return heard.map((at, index) => ({ effect: variation("score", Math.floor(index * rise)), at }));
}

function endingEffects(view: View): TimedEffect[] {
  const times = endingTimes(view);
  const { entrances, drumroll, climax } = times;
  // The winners have the fanfare.
  const others = modeOf(view)
    .commentary.podiumCalls(view, times)
    .filter(({ at }) => at < climax);
  const effects = callsOf(view, others);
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

function ticks(deadline: number | null): TimedEffect[] {
  if (deadline === null) return [];
  const count = variations("tick");
  return Array.from({ length: count }, (_, index) => ({
    effect: variation("tick", index),
    at: deadline - (count - index) * 1000,
  }));
}

/**
 * The effects for what happened between two views: an arrival, a move, a cue or a new giver.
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
  const ready = sameRound && sideReady(before, view);
  if (ready) effects.push(...callsOf(view, [{ side: ready, at: now }]));
  else if (sameRound && pawnLanded(before, view) && isRested("pawn")) {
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
  // In an act, the calls to write and to guess wait for its title card.
  if (view.act) return effects;
  // Where no one giver has the floor, the cues are secret, and the call is to begin guessing.
  const cued = view.giver ? view.cues.length > before.cues.length : view.phase !== before.phase;
  if (sameRound && cued && isGuessing(view)) effects.push({ effect: "cue", at: now });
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

/** The side of several players that has just made its move, while others have yet to. */
function sideReady(before: View, view: View): string | undefined {
  if (view.step !== before.step || !isBeforeReveal(view)) return undefined;
  const isDue = ({ waiting }: View, players: string[]): boolean =>
    players.some((id) => waiting.includes(id));
  return sidesOf(view).find(
    ({ players }) => players.length > 1 && isDue(before, players) && !isDue(view, players),
  )?.id;
}

function pawnLanded(before: View, view: View): boolean {
  // A cue that is handed in while all write sounds like a hidden pawn.
  if (!isGuessing(before) && before.act?.stage !== "write") return false;
  if (view.pawns.length > before.pawns.length) return true;
  // When all guess at once, a pawn stays hidden, and its owner is just no longer waited for.
  const placed = (id: string): boolean =>
    !view.waiting.includes(id) && findPlayer(view, id).connected;
  const isFewer = view.waiting.length < before.waiting.length;
  return !before.turn && view.step === before.step && isFewer && before.waiting.some(placed);
}

function giverIsCalled(before: View, view: View, sameRound: boolean): boolean {
  if (view.phase === "cue2") return before.phase !== "cue2";
  const opening = view.phase === "pick" || view.phase === "cue1";
  return opening && (!sameRound || view.giver !== before.giver);
}
