/** Counting up the scores at a reveal. Until then, a screen shows those from before the round. */

import type { Connection } from "../hub/connection";
import { useBeats } from "../view/time";
import type { View } from "../view/view";
import { type Count, scoreBefore } from "./ranking";
import { revealTimes } from "./timeline";

const STEPS = 6;

export function useCount(connection: Connection, view: View): Count {
  const times = view.phase === "reveal" ? revealTimes(view) : null;
  const beats = times
    ? Array.from(
        { length: STEPS + 1 },
        (_, step) => times.scores + ((times.ranks - times.scores) * step) / STEPS,
      )
    : [];
  const now = useBeats(connection, beats);
  const reached = beats.filter((beat) => beat <= now).length;
  const share = Math.max(0, reached - 1) / STEPS;
  return {
    begun: reached > 0,
    finished: share === 1,
    scoreOf: (player) => scoreBefore(player) + Math.floor((player.gained ?? 0) * share),
  };
}
