/** What a screen shows of an act at each moment. Like a reveal, it follows the hub's clock. */

import type { Connection } from "../../hub/connection";
import type { ActView } from "../../protocol";
import { useBeats } from "../../view/time";
import type { RoomView } from "../../view/view";

export type Scene = "standings" | "title" | ActView["stage"];

export function sceneAt({ act, deadline, paused_at }: RoomView, now: number): Scene | null {
  if (!act) return null;
  const clock = paused_at ?? now;
  // Only an act's first step has a title. A screen's clock can be a little behind the hub's.
  if (act.title_at !== null && clock < act.opens_at) {
    return act.number > 1 && clock < act.title_at ? "standings" : "title";
  }
  // A colour goes on time, even if the next view is late.
  const isOnShow = !!act.flash && clock < (deadline ?? clock);
  return act.stage === "look" && !isOnShow ? "ready" : act.stage;
}

export function useScene(connection: Connection, view: RoomView): Scene | null {
  const { act, deadline } = view;
  return sceneAt(view, useBeats(connection, act ? [act.title_at, act.opens_at, deadline] : []));
}
