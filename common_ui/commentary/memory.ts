/**
 * The little that the announcer needs of earlier views: what is new, and since when.
 *
 * A screen that has just opened finds nothing new, so a reload repeats no line and greets nobody.
 */

import { type Homecoming, noteHomecoming } from "../house/remarks";
import { isPlaying, type RoomView } from "../view/view";
import { type Arrivals, alreadyHere, noteArrivals } from "./greetings";
import { type Interruption, noteInterruptions } from "./interruptions";
import { noteTurns, type TurnCall } from "./turns";

export interface Memory {
  /** No line that was due before this time is said. */
  opened: number;
  last: Pick<RoomView, "game" | "round" | "step" | "giver" | "since" | "paused_at">;
  /** A scene lasts from one cue to the next, however many pawns are placed in it. */
  scene: string;
  sceneBegan: number;
  /** The latest cue's meanings, and when each language's was typed, if that was after the cue. */
  meanings: { language: string; text: string; at: number }[];
  arrivals: Arrivals;
  homecoming: Homecoming | null;
  interruptions: Interruption[];
  turns: TurnCall[];
  /** The last view of each of this game's reveals that this screen has seen. */
  reveals: RoomView[];
}

/** A view is made a moment after the change that it shows. */
const JUST_NOW_MS = 500;
const LONG_AGO = 0;

/** The memory after seeing one more view. The first call passes null. */
export function remember(before: Memory | null, view: RoomView): Memory {
  const memory = before && afterPause(before, view);
  const scene = sceneOf(view);
  const { game, round, step, giver, since, paused_at } = view;
  const last = memory?.last;
  const changedAt = last?.step === step ? view.now : view.since;
  const redrawn = last?.game === game && last.round === round && last.giver !== giver;
  const sameScene = memory?.scene === scene;
  const roundBegins = isPlaying(view) && (last?.game !== game || last.round !== round || redrawn);
  return {
    opened: memory?.opened ?? view.now - JUST_NOW_MS,
    last: { game, round, step, giver, since, paused_at },
    scene,
    sceneBegan: sameScene ? memory.sceneBegan : changedAt,
    meanings: noteMeanings(sameScene ? memory.meanings : null, view),
    arrivals: memory ? noteArrivals(memory.arrivals, view, roundBegins) : alreadyHere(view),
    homecoming: noteHomecoming(memory?.homecoming ?? null, view, memory ? view.now : LONG_AGO),
    interruptions: noteInterruptions(memory?.interruptions ?? [], view, changedAt, redrawn),
    turns: noteTurns(memory?.turns ?? [], view, changedAt),
    reveals: noteReveals(memory?.reveals ?? [], view),
  };
}

function noteReveals(before: RoomView[], view: RoomView): RoomView[] {
  const earlier = before.filter(({ game, round }) => game === view.game && round < view.round);
  return view.phase === "reveal" ? [...earlier, view] : earlier;
}

/** With no earlier meanings to go by, these came with their cue, and are read out with it. */
function noteMeanings(before: Memory["meanings"] | null, view: RoomView): Memory["meanings"] {
  const meanings = Object.entries(view.cues[view.cues.length - 1]?.meanings ?? {});
  return meanings.map(([language, text]) => {
    const known = before?.find((each) => each.language === language && each.text === text);
    return known ?? { language, text, at: before ? view.now : LONG_AGO };
  });
}

/** Once a pause ends, all that is remembered moves on by its length, as the show does. */
function afterPause(memory: Memory, view: RoomView): Memory {
  const { last, arrivals } = memory;
  const pausedAt = last.paused_at;
  if (!pausedAt || view.paused) return memory;
  const length = last.step === view.step ? view.since - last.since : view.now - pausedAt;
  const moved = (time: number): number => Math.min(time, pausedAt) + length;
  const later = <Timed extends { at: number }>(items: Timed[]): Timed[] =>
    items.map((item) => ({ ...item, at: moved(item.at) }));
  return {
    ...memory,
    opened: moved(memory.opened),
    sceneBegan: moved(memory.sceneBegan),
    meanings: later(memory.meanings),
    arrivals: { ...arrivals, greetings: later(arrivals.greetings) },
    interruptions: later(memory.interruptions),
    turns: later(memory.turns),
  };
}

function sceneOf(view: RoomView): string {
  // An earlier cue that is struck, or typed in late, does not have the latest read again.
  const cues = [view.cues.length, view.cues[view.cues.length - 1]?.text];
  const ending = view.phase === "over" && [view.show_skipped];
  return JSON.stringify([view.game, view.round, view.giver, cues, ending]);
}
