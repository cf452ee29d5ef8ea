/** Helpers that read a view. The hub has already applied the rules. */

import type {
  Action,
  CueView,
  HouseFields,
  Options,
  PlayerView,
  PrivateView,
  PublicView,
} from "../protocol";
import { type Key, language, listOf, t } from "../strings/i18n";

/** A view without what is private to a seat. */
export type RoomView = PublicView & HouseFields;
export type View = RoomView & PrivateView;

/** Whether the hub says that this view's owner may send that action now. */
export const can = (view: View, type: Action["type"]): boolean => view.actions.includes(type);

/** The hub offers this action to a host's screen at all times, and never to any other. */
export const isHost = (view: View): boolean => can(view, "host_leaves");

/** Whether the option does anything in the chosen mode. */
export const applies = (view: RoomView, option: keyof Options): boolean =>
  !view.unused_options.includes(option);

export const isOn = (view: RoomView, option: keyof Options): boolean =>
  !!view.options[option] && applies(view, option);

const NOBODY: PlayerView = {
  id: "",
  name: "?",
  initial: "?",
  pawn: 0,
  face: 0,
  status: "left",
  score: 0,
  gained: null,
  connected: false,
  bot: null,
};

export function findPlayer(view: RoomView, id: string | null | undefined): PlayerView {
  return [...view.players, ...view.others].find((player) => player.id === id) ?? NOBODY;
}

export const nameOf = (view: RoomView, id: string | null | undefined): string =>
  findPlayer(view, id).name;

export const namesOf = (view: RoomView, ids: string[]): string =>
  listOf(ids.map((id) => nameOf(view, id)));

export const isPlaying = (view: RoomView): boolean =>
  view.phase !== "lobby" && view.phase !== "over";

/** Whether nobody had used the room since an earlier evening, when the hub sent this view. */
export const isStale = ({ now, stale_at }: RoomView): boolean => !!stale_at && now >= stale_at;

/** Whether the phones must show what a TV would, because some or all guests cannot see one. */
export const phonesAreTheTv = ({ options }: RoomView): boolean => options.far_away || options.no_tv;

export const isGuessing = (view: RoomView): boolean =>
  view.phase === "guess1" || view.phase === "guess2";

export const isLastRound = (view: RoomView): boolean => view.round >= view.rounds;

/** Whether the ending has a result to show. A game in which no round was scored has none. */
export const hasResult = (view: RoomView): boolean => !!(view.winner || view.rating);

/** Whether this guest is in the room but has no seat. */
export const isOnlooker = ({ status }: Pick<PlayerView, "status">): boolean =>
  status === "waiting" || status === "watching";

export const onlookers = (view: RoomView): PlayerView[] => view.others.filter(isOnlooker);

export function rankOf(view: RoomView, player: PlayerView): number {
  return 1 + view.players.filter((other) => other.score > player.score).length;
}

const MOST_NAMES = 4;

/** A few names as a list, or many as their number. */
export const namesOrCount = (names: string[]): string =>
  names.length > MOST_NAMES ? t("news.many", { count: names.length }) : listOf(names);

export const cueText = (cue: { text: string | null }): string => cue.text ?? t("cue.aloud");

/** The cue in this screen's language. A word that both languages spell alike needs no meaning. */
export function meaningOf({ text, meanings }: CueView): string | undefined {
  const meaning = meanings?.[language];
  return meaning?.toLowerCase() === text?.toLowerCase() ? undefined : meaning;
}

/** A sentence that says who or what the room is waiting for. */
export function waitingLine(view: RoomView): string {
  const name = nameOf(view, view.waiting[0]);
  if (view.paused) return t(pausedItself(view) ? "wait.unattended" : "wait.paused");
  if (view.phase === "lobby" && view.needed === 1 && view.players.length === 2)
    return t("mode.justTwo");
  if (view.needed) return t("wait.players", { count: view.needed });
  if (view.objection) return t("wait.ruling", { name, by: nameOf(view, view.objection.by) });
  switch (view.phase) {
    case "lobby":
      return view.captain ? t("wait.start", { name: nameOf(view, view.captain) }) : t("wait.host");
    case "over":
      if (view.rating)
        return t("rating.headline", { title: t(`rating.${view.rating.level}` as Key) });
      return view.winner ? t("over.wins", { name: nameOf(view, view.winner) }) : t("over.noWinner");
    case "guess1":
    case "guess2":
      if (!view.turn) return waitingForAll(view);
      return t(
        view.mode === "together" && view.players.length > 2 ? "wait.together" : "wait.guess",
        { name },
      );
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
  const names = listOf(view.waiting.map((id) => nameOf(view, id)));
  return t(view.clashed.length ? "wait.clash" : "wait.some", { names });
}

/** A sentence that says what comes after the present move. It is empty while play is stopped. */
export function nextLine(view: RoomView): string {
  if (view.paused || view.needed || view.objection) return "";
  if (view.turn && view.queue[1]) return t("turn.next", { name: nameOf(view, view.queue[1]) });
  if (view.phase === "guess1") return t("turn.nextCue");
  if (view.phase === "guess2") return t("turn.nextReveal");
  if (isLastRound(view)) return t("turn.last");
  return view.next_giver
    ? t("turn.nextGiver", { name: nameOf(view, view.next_giver) })
    : t("turn.nextByLot");
}

/** The label of the button that closes a reveal. */
export function goOnLabel(view: RoomView): string {
  if (!isLastRound(view)) return t("reveal.next");
  return t(view.mode === "together" ? "reveal.finishTogether" : "reveal.finish");
}

/** A sentence that says who will get a seat, and when. It is empty if nobody is waiting. */
export function joiningLine(view: RoomView): string {
  const names = view.others.filter(({ status }) => status === "waiting").map(({ name }) => name);
  if (!names.length) return "";
  return t(`turn.joining${joinsAt(view)}`, { names: namesOrCount(names) });
}

/** Whether a latecomer plays from the next cue, round or game. */
export function joinsAt(view: RoomView): "Cue" | "Round" | "Game" {
  if (view.mode === "crowd" && (view.phase === "guess1" || !isLastRound(view))) return "Cue";
  return isLastRound(view) ? "Game" : "Round";
}

export const PODIUM_PLACES = 3;

/** How each tie for a place on the podium was broken. */
export function tieLines(view: RoomView): string[] {
  return view.ties
    .filter(({ place }) => place <= PODIUM_PLACES)
    .map(({ place, player, over, score, by }) => {
      const names = { name: nameOf(view, player), other: nameOf(view, over) };
      return t(`tie.${by}`, { ...names, score, count: place });
    });
}
