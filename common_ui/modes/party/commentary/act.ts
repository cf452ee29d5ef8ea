/** What is said in an act whose cues the players write. Each other kind overrides what differs. */

import type { Observations } from "../../../commentary/choices";
import type { Beat } from "../../../commentary/schedule";
import { allWrong, cueLine, regionName, say } from "../../../commentary/words";
import type { ActView, Board } from "../../../protocol";
import type { RevealPlan } from "../../../show/pace";
import { couldBeCalled, onTarget, plainColourOf, scorersOf } from "../../../view/pawns";
import { nameOf, namesOf, type RoomView, wordingOf } from "../../../view/view";
import { ClassicCommentary } from "../../classic/commentary";

const HURRY_MS = 12_000;
const classic = new ClassicCommentary();

export class ActCommentary {
  /** What is said before the reveal, from the time `at` on. */
  beats(view: RoomView, act: ActView, at: number): Beat[] {
    if (act.stage === "write") {
      const theme = wordingOf(act.topic)?.text;
      const beats = [{ id: "theme", wordings: theme ? [`${theme}.`] : [], at }];
      return [...beats, ...hurryBeats(view, say(view, "voice.act.hurry", {}, act.number))];
    }
    const [cue] = view.cues;
    if (cue?.struck) return [];
    const name = nameOf(view, view.giver);
    const line = cue?.text ? cueLine(view, cue) : say(view, "voice.act.aloud", { name });
    return [
      { id: `cue ${cue?.text}`, wordings: [line], at },
      { id: "heard before", wordings: [heardBefore(view)], at },
    ];
  }

  /** A short reveal has time for one line, which begins when its picture makes it true. */
  revealBeats(view: RoomView, board: Board, times: RevealPlan, noticed: Observations): Beat[] {
    const { ofTheResult, ofThePawns } = noticed;
    // In every third round, what else was noticed comes before the wild miss.
    const first = view.round % 3 ? "" : ofTheResult;
    const remarks = [first, ...this.colourRemarks(view, board), ofTheResult, ofThePawns];
    const ofColours = remarks.filter(Boolean);
    // A bullseye and a joke take turns, where a round has both.
    const isJoke = ofColours.length > 0 && (!onTarget(view).length || view.round % 2 === 0);
    const at = isJoke || !scorersOf(view).length ? times.landed : times.best;
    const wordings = [...(isJoke ? ofColours : []), this.verdict(view)];
    return [{ id: "verdict", wordings, at, endBy: times.done }];
  }

  /** Ways to remark on the colours that were chosen, the best first. */
  protected colourRemarks(view: RoomView, board: Board): string[] {
    const miss = view.wild_miss ? classic.wildMiss(view, board, view.wild_miss) : [];
    return [changedColour(view, board), allWrong(view, board), ...miss];
  }

  protected verdict(view: RoomView): string {
    if (!scorersOf(view).length) return say(view, "voice.allMissed");
    return onTarget(view).length ? classic.bullseye(view) : sameCell(view);
  }
}

/** A last call, for those who have yet to move. */
export function hurryBeats({ deadline }: RoomView, line: string): Beat[] {
  return deadline === null ? [] : [{ id: "hurry", wordings: [line], at: deadline - HURRY_MS }];
}

/** The line for the most players who chose one cell, if there are two or three. */
export function sameCell(view: RoomView, take = view.round): string {
  const [most = []] = view.pawns
    .map(({ cell }) => view.pawns.filter((pawn) => pawn.cell === cell).map(({ player }) => player))
    .filter((players, _, all) => all.every((others) => others.length <= players.length));
  if (most.length < 2 || most.length > 3) return "";
  return say(view, "voice.act.sameCell", { names: namesOf(view, most) }, take);
}

/** Notices a cue that was given earlier in this game, or in another of the house's. */
function heardBefore(view: RoomView): string {
  const text = view.cues[0]?.text?.toLowerCase();
  if (view.used_cues.filter((cue) => cue.toLowerCase() === text).length > 1) {
    return say(view, "voice.act.cueAgain");
  }
  const before = view.used_before;
  if (!before?.name) return "";
  const key = before.player === view.giver ? "voice.act.ownOldCue" : "voice.act.oldCue";
  return say(view, key, { name: before.player ? nameOf(view, before.player) : before.name });
}

/** For a cue that stood for plainly another colour in an earlier game. */
function changedColour(view: RoomView, board: Board): string {
  const then = plainColourOf(board, view.used_before?.target ?? "");
  if (!then || view.cues[0]?.struck || couldBeCalled(board, view.target, then)) return "";
  return say(view, "voice.act.wasOnce", { colour: regionName(then) });
}
