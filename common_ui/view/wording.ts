/** Sentences about where the game stands. */

import { modeOf } from "../modes";
import { t } from "../strings/i18n";
import { isLastRound, isOn, nameOf, namesOf, namesOrCount, type RoomView } from "./view";

/** A sentence that says who or what the room is waiting for. */
export function waitingLine(view: RoomView): string {
  const name = nameOf(view, view.waiting[0]);
  if (view.paused) return pausedItself(view) ? modeOf(view).unattendedLine() : t("wait.paused");
  if (view.phase === "lobby" && view.needed === 1 && view.players.length === 2)
    return t("mode.justTwo");
  if (view.needed) return t("wait.players", { count: view.needed });
  if (view.objection) return t("wait.ruling", { name, by: nameOf(view, view.objection.by) });
  const cues = view.awaiting_approval?.cues;
  if (cues) return t("wait.approval", { count: cues });
  const own = modeOf(view).stageLine(view);
  if (own !== null) return own;
  switch (view.phase) {
    case "lobby":
      return view.captain ? t("wait.start", { name: nameOf(view, view.captain) }) : t("wait.host");
    case "over":
      return modeOf(view).resultLine(view);
    case "guess1":
    case "guess2":
      return view.turn ? modeOf(view).guessingLine(view) : waitingForAll(view);
    case "reveal":
      return view.waiting.length ? t("wait.next", { name }) : t("wait.host");
    default:
      return t(`wait.${view.phase}`, { name });
  }
}

function pausedItself(view: RoomView): boolean {
  return view.news.filter(({ kind }) => kind === "paused").pop()?.cause === "timer";
}

function waitingForAll(view: RoomView): string {
  const count = view.waiting.length;
  if (count > 3) return t("wait.everyone", { count });
  const names = namesOf(view, view.waiting);
  return t(view.clashed.length ? "wait.clash" : "wait.some", { names });
}

/** A sentence that says what comes after the present move. It is empty while play is stopped. */
export function nextLine(view: RoomView): string {
  if (view.paused || view.needed || view.objection) return "";
  const own = modeOf(view).comingLine(view);
  if (own !== null) return own;
  if (view.turn && view.queue[1]) return t("turn.next", { name: nameOf(view, view.queue[1]) });
  if (view.phase === "guess1") return t("turn.nextCue");
  if (view.phase === "guess2") return t("turn.nextReveal");
  if (isLastRound(view)) return t("turn.last");
  return view.next_giver
    ? t("turn.nextGiver", { name: nameOf(view, view.next_giver) })
    : t("turn.nextByLot");
}

/** In a game played to the clock, `rounds` is only a guess. In any other game this is empty. */
export function clockedRoundLine(view: RoomView): string {
  if (!isOn(view, "minutes")) return "";
  return isLastRound(view) ? t("turn.last") : t("round.open", { round: view.round });
}

/** The label of the button that closes a reveal. */
export function goOnLabel(view: RoomView): string {
  return isLastRound(view) ? modeOf(view).finishLabel() : t("reveal.next");
}

const JOINING = {
  cue: "turn.joiningCue",
  round: "turn.joiningRound",
  game: "turn.joiningGame",
} as const;

/** A sentence that says who will get a seat, and when. It is empty if nobody is waiting. */
export function joiningLine(view: RoomView): string {
  const names = view.others.filter(({ status }) => status === "waiting").map(({ name }) => name);
  if (!names.length) return "";
  return t(JOINING[view.joins_at], { names: namesOrCount(names) });
}
