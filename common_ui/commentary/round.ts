/** What is said before the reveal: who gives the cue, and the cue itself. */

import { modeOf } from "../modes";
import { language } from "../strings/i18n";
import { meaningOf, nameOf, type RoomView } from "../view/view";
import { interruptionBeats } from "./interruptions";
import type { Memory } from "./memory";
import type { Beat } from "./schedule";
import { cueLine, say } from "./words";

export function roundBeats(view: RoomView, memory: Memory): Beat[] {
  const { sceneBegan, interruptions } = memory;
  const beats = [...lateMeaningBeats(view, memory), ...interruptionBeats(view, interruptions)];
  const own = modeOf(view).commentary.ownRoundBeats(view, sceneBegan);
  if (own) return [...own, ...beats];
  const name = nameOf(view, view.giver);
  const latest = view.cues[view.cues.length - 1];
  if (latest?.text && !view.objection) {
    const id = `cue ${view.cues.length} ${latest.text}`;
    beats.unshift({ id, wordings: [cueLine(view, latest)], at: sceneBegan });
  } else if (!view.cues.length && !interruptions.some(({ kind }) => kind === "redrawn")) {
    beats.unshift({ id: "giver", wordings: [introduceGiver(view, name)], at: sceneBegan });
  }
  return beats;
}

/** A meaning that the giver typed, or replaced, after the cue had been read out. */
function lateMeaningBeats(view: RoomView, { meanings, sceneBegan }: Memory): Beat[] {
  const latest = view.cues[view.cues.length - 1];
  const cue = latest && meaningOf(latest);
  const at = meanings.find((meaning) => meaning.language === language)?.at ?? sceneBegan;
  if (!cue || at <= sceneBegan || view.objection) return [];
  const wordings = [say(view, "voice.meaning", { cue })];
  return [{ id: `meaning ${view.cues.length} ${cue}`, wordings, at }];
}

function introduceGiver(view: RoomView, name: string): string {
  if (view.round === 1) return say(view, view.game > 1 ? "voice.rematch" : "voice.start", { name });
  return say(view, view.round === view.rounds ? "voice.lastGiver" : "voice.giver", { name });
}

/**
 * Gives "Sari says:", say, while a cue is due. The hub can make these words before the cue is sent,
 * so the voice starts at once, and the cue itself is made while they are being said.
 */
export function cueLeadIn(view: RoomView): string {
  if (!view.giver || (view.phase !== "cue1" && view.phase !== "cue2")) return "";
  const line = say(view, `voice.${view.phase}`, { name: nameOf(view, view.giver), cue: "" });
  return line.slice(0, line.lastIndexOf(":") + 1);
}
