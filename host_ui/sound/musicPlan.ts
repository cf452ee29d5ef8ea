/** Chooses the music, from the view and the hub's clock alone. */

import { DRUMROLL_MS } from "../../common_ui/show/pace";
import { endingTimes, revealTimes } from "../../common_ui/show/timeline";
import { hasResult, type View } from "../../common_ui/view/view";
import contents from "./contents.json";

export const TRACKS = ["lobby", "thinking", "podium"] as const;
export type Track = (typeof TRACKS)[number];

/** A track, or silence, which lasts until the next stretch begins. */
export interface Stretch {
  track: Track | null;
  until: number;
}

/** The podium's tune plays twice. After that the room is between games, as in the lobby. */
const PODIUM_MS = 2 * contents.podium.length * 1000;

/** What plays now comes first. The last stretch lasts for as long as the view does. */
export function musicFrom(view: View, now: number): Stretch[] {
  return stretches(view).filter(({ until }) => until > now);
}

function stretches(view: View): Stretch[] {
  const always = (track: Track | null): Stretch => ({ track, until: Number.POSITIVE_INFINITY });
  if (view.paused) return [always(null)];
  if (view.phase === "lobby") return [always("lobby")];
  if (view.phase === "reveal") {
    const { start, landed, done } = revealTimes(view);
    // Quick reveals come so often that stopping for each would chop the music up.
    if (landed - start < DRUMROLL_MS) return [always("thinking")];
    return [
      { track: "thinking", until: landed - DRUMROLL_MS },
      { track: null, until: done },
      always("thinking"),
    ];
  }
  if (view.act?.title_at) {
    const { title_at, opens_at } = view.act;
    return [
      { track: "thinking", until: title_at },
      { track: null, until: opens_at },
      always("thinking"),
    ];
  }
  if (view.phase !== "over") return [always("thinking")];
  if (!hasResult(view)) return [always("lobby")];
  const { drumroll, done } = endingTimes(view);
  return [
    { track: "thinking", until: drumroll },
    { track: null, until: done },
    { track: "podium", until: Math.max(done, view.since) + PODIUM_MS },
    always("lobby"),
  ];
}
