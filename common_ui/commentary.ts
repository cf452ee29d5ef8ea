/**
 * The lines that the TV's voice and the captions could say about the present view.
 *
 * They use only the public part of the view, so they cannot give away a secret. When a line drops
 * out of the list, it is out of date and should not be said.
 */

import { type Key, listOf, type Params, t } from "./i18n";
import { REVEAL } from "./time";
import { findPlayer, isGuessing, isPlaying, nameOf, tieLines, type View } from "./view";

export interface Line {
  id: string;
  text: string;
  /** The earliest time to say it, on the hub's clock. With 0, it may be said at any time. */
  from: number;
}

const CALL_BY_NAME_AFTER = 30_000;

export function commentary(view: View): Line[] {
  const lines: Line[] = [];
  const say = (key: Key, params: Params = {}, delay?: number, again = ""): void => {
    const text = t(key, { variant: view.round + view.game, ...params });
    const id = `${view.room} ${view.game} ${view.round} ${text} ${again}`;
    lines.push({ id, text, from: delay === undefined ? 0 : view.since + delay });
  };
  const name = nameOf(view, view.giver);

  if (view.paused || (view.needed && view.phase !== "lobby")) return lines;
  if (view.objection) {
    const judge = nameOf(view, view.objection.judge);
    say("voice.objection", { name: nameOf(view, view.objection.by), judge }, 0, `${view.step}`);
  } else if (view.phase === "pick" || view.phase === "cue1") {
    say(view.round === view.rounds ? "voice.lastGiver" : "voice.giver", { name });
  } else if (isGuessing(view)) {
    const cue = view.cues[view.cues.length - 1]?.text;
    if (!cue) say("voice.aloud", { name }, undefined, view.phase);
    else say(view.phase === "guess1" ? "voice.cue1" : "voice.cue2", { name, cue });
    if (view.clashed.length) {
      const names = listOf(view.clashed.map((id) => nameOf(view, id)));
      say("voice.clash", { names }, 0, `${view.step}`);
    }
  } else if (view.phase === "reveal") {
    const exact = view.pawns.find((pawn) => pawn.cell === view.target);
    const earned = findPlayer(view, view.giver).gained ?? 0;
    say("voice.target", { cell: (view.target ?? "").replace(/\d+/, " $&") }, REVEAL.landed);
    if (exact) say("voice.exact", { name: nameOf(view, exact.player) }, REVEAL.pawns);
    else if (view.pawns.every((pawn) => !pawn.points)) say("voice.allMissed", {}, REVEAL.pawns);
    say(earned ? "voice.giverEarns" : "voice.giverNothing", { name, count: earned }, REVEAL.giver);
    const leader = newLeader(view);
    if (leader) say("voice.lead", { name: leader }, REVEAL.track);
  } else if (view.phase === "over" && view.winner) {
    const count = view.standings[0]?.score ?? 0;
    say("voice.winner", { name: nameOf(view, view.winner), count });
    const tieBreak = view.tie_break && tieLines(view)[0];
    if (tieBreak) lines.push({ id: `${view.room} ${view.game} tie`, text: tieBreak, from: 0 });
  }

  const last = view.pawns[view.pawns.length - 1];
  if (last?.unsure && last.cue === view.cues.length && view.phase !== "reveal") {
    const variant = view.pawns.length;
    say("voice.unsure", { name: nameOf(view, last.player), variant }, undefined, `${variant}`);
  }
  if (isPlaying(view) && view.waiting.length > 0 && view.waiting.length <= 3) {
    const names = listOf(view.waiting.map((id) => nameOf(view, id)));
    // With a timer, the call must come while there is still time to answer it.
    const halfTime = (view.options.turn_seconds ?? Number.POSITIVE_INFINITY) * 500;
    const delay = Math.min(CALL_BY_NAME_AFTER, halfTime);
    say("voice.call", { names, variant: view.step }, delay, `${view.step}`);
  }
  return lines;
}

function newLeader(view: View): string | null {
  const alone = (scores: number[]): number => {
    const top = Math.max(...scores);
    return scores.indexOf(top) === scores.lastIndexOf(top) ? scores.indexOf(top) : -1;
  };
  const now = alone(view.players.map((player) => player.score));
  const before = alone(view.players.map((player) => player.score - (player.gained ?? 0)));
  return now === before ? null : (view.players[now]?.name ?? null);
}
