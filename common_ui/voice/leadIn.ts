/**
 * A cue's line cannot be made before the cue is sent, but its opening words can. The voice then
 * starts at once, and the hub makes the cue itself while those words are being said.
 */

import { nameOf, say } from "../commentary/words";
import type { View } from "../view/view";

/** Gives "Sari says:", say, while a cue is due. It is empty at other times. */
export function cueLeadIn(view: View): string {
  if (view.phase !== "cue1" && view.phase !== "cue2") return "";
  const key = view.phase === "cue1" ? "voice.cue1" : "voice.cue2";
  const line = say(view, key, { name: nameOf(view, view.giver), cue: "" });
  return line.slice(0, line.lastIndexOf(":") + 1);
}
