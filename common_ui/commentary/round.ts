/** What is said before the reveal: who gives the cue, and the cue itself. */

import { modeOf } from "../modes";
import { language } from "../strings/i18n";
import { meaningOf, nameOf, type RoomView } from "../view/view";
import { interruptionBeats } from "./interruptions";
import type { Memory } from "./memory";
import type { Beat } from "./schedule";
import { turnBeats } from "./turns";
import { cueLine, say } from "./words";

export function roundBeats(view: RoomView, memory: Memory): Beat[] {
  const opening =
    modeOf(view).commentary.ownRoundBeats(view, memory.sceneBegan) ?? openingBeats(view, memory);
  const interruptions = interruptionBeats(view, memory.interruptions);
  const isIntroduced = [...opening, ...interruptions].some(
    ({ id }) => id === "giver" || id === "redrawn",
  );
  const named = isIntroduced && view.giver ? [view.giver] : [];
  if (interruptions.some(({ id }) => id === "clash")) named.push(...view.clashed);
  const turns = turnBeats(view, memory.turns, named);
  return [...opening, ...turns, ...lateMeaningBeats(view, memory), ...interruptions];
}

/** The latest cue, or before there is one, the giver. */
function openingBeats(view: RoomView, { sceneBegan: at, interruptions }: Memory): Beat[] {
  const latest = view.cues[view.cues.length - 1];
  if (latest?.text && !view.objection) {
    return [
      { id: `cue ${view.cues.length} ${latest.text}`, wordings: [cueLine(view, latest)], at },
    ];
  }
  const isOpening = !latest && !interruptions.some(({ kind }) => kind === "redrawn");
  const line = isOpening && introduceGiver(view, nameOf(view, view.giver));
  return line ? [{ id: "giver", wordings: [line], at }] : [];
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
  if (view.round === view.rounds) return say(view, "voice.lastGiver", { name });
  return modeOf(view).commentary.introducesEveryGiver ? say(view, "voice.giver", { name }) : "";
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
