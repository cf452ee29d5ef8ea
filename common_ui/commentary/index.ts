/**
 * Chooses what the announcer says. See docs/reference/announcer.md.
 *
 * Everything here is a pure function of public views, so it cannot give away a secret. When a line
 * drops out of the list, it is out of date and should not be said.
 */

import { homecomingBeats } from "../house/remarks";
import type { Board } from "../protocol";
import type { RoomView } from "../view/view";
import { endingBeats } from "./ending";
import { greetingBeats } from "./greetings";
import { type Memory, remember } from "./memory";
import { revealBeats } from "./reveal";
import { roundBeats } from "./round";
import { type Beat, type Line, schedule } from "./schedule";

/**
 * The lines for this view, in order, including those whose time has not yet come. Without the
 * board, the lines that name a colour are left out.
 */
export function commentary(
  view: RoomView,
  board: Board | null = null,
  memory: Memory = remember(null, view),
): Line[] {
  return schedule(beatsOf(view, board, memory))
    .filter((line) => line.from >= memory.opened)
    .map((line) => ({ ...line, id: `${view.room} ${view.game} ${view.round} ${line.id}` }));
}

function beatsOf(view: RoomView, board: Board | null, memory: Memory): Beat[] {
  if (view.phase === "lobby") {
    return [...greetingBeats(view, memory.arrivals), ...homecomingBeats(view, memory.homecoming)];
  }
  if (view.phase === "over") return endingBeats(view, memory.sceneBegan);
  if (view.paused) return [];
  if (view.phase === "reveal") return revealBeats(view, board, memory.reveals.slice(0, -1));
  if (view.needed) return [];
  // A greeting comes after whatever opens the round.
  const opensAt = view.act?.title_at ? view.act.opens_at : 0;
  const greetings = view.act || !view.cues.length ? greetingBeats(view, memory.arrivals) : [];
  return [
    ...roundBeats(view, memory),
    ...greetings.map((beat) => ({ ...beat, at: Math.max(beat.at, opensAt) })),
  ];
}
