/** The effects whose times a view foretells: a reveal's, an ending's, and a timer's last seconds. */

import { endingTimes, revealTimes } from "../../common_ui/show/timeline";
import { onTarget } from "../../common_ui/view/pawns";
import { findPlayer, hasResult, type View } from "../../common_ui/view/view";
import { type TimedEffect, variation, variations } from "./effects";

/** However many pawns score before the best ones, at most this many are heard. */
const MOST_SCORING_NOTES = 12;
/** A player's own call answers the horns that bring them on. */
const CALL_AFTER_MS = 500;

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
