/** Reading a view. No rule of the game lives here: the hub has already applied them all. */

import type { PlayerView, PublicView, You } from "./protocol";
import { listOf, t } from "./words";

export type View = PublicView & { you: You | null };

const NOBODY: PlayerView = {
  id: "",
  name: "?",
  initial: "?",
  pawn: 0,
  status: "left",
  score: 0,
  gained: null,
  connected: false,
  bot: null,
};

export function person(view: View, id: string | null | undefined): PlayerView {
  return [...view.players, ...view.others].find((player) => player.id === id) ?? NOBODY;
}

export const nameOf = (view: View, id: string | null | undefined): string => person(view, id).name;

export const isPlaying = (view: View): boolean => view.phase !== "lobby" && view.phase !== "over";

export const isGuessing = (view: View): boolean =>
  view.phase === "guess1" || view.phase === "guess2";

/** Guests who are in the room but have no seat. */
export const onlookers = (view: View): PlayerView[] =>
  view.others.filter((guest) => guest.status === "waiting" || guest.status === "watching");

export function placeOf(view: View, player: PlayerView): number {
  return 1 + view.players.filter((other) => other.score > player.score).length;
}

export const cueText = (cue: { text: string | null }): string => cue.text ?? t("cue.aloud");

/** One line for those whose move it is not: who or what the room is waiting for. */
export function waitingLine(view: View): string {
  const name = nameOf(view, view.waiting[0]);
  if (view.paused) return t("wait.paused");
  if (view.needed) return t("wait.players", { count: view.needed });
  if (view.objection) return t("wait.ruling", { name, by: nameOf(view, view.objection.by) });
  switch (view.phase) {
    case "lobby":
      return view.captain ? t("wait.start", { name: nameOf(view, view.captain) }) : t("wait.host");
    case "over":
      return t("over.wins", { name: nameOf(view, view.winner) });
    case "guess1":
    case "guess2":
      return view.turn ? t("wait.guess", { name }) : waitingForAll(view);
    case "reveal":
      return view.waiting.length ? t("wait.next", { name }) : t("wait.host");
    default:
      return t(`wait.${view.phase}`, { name });
  }
}

function waitingForAll(view: View): string {
  const count = view.waiting.length;
  if (count > 3) return t("wait.everyone", { count });
  const names = listOf(view.waiting.map((id) => nameOf(view, id)));
  return t(view.clashed.length ? "wait.clash" : "wait.some", { names });
}

export function tieBreakLine(view: View): string | null {
  const [first, second] = view.standings;
  if (!view.tie_break || !first || !second) return null;
  return t(`over.${view.tie_break}`, { name: nameOf(view, first.player), score: first.score });
}
