/** Things that happened without the viewer asking, such as a skip or a ruling, put into words. */

import type { Connection } from "../hub/connection";
import type { News } from "../protocol";
import { listOf, t, tIfKnown } from "../strings/i18n";
import { useReached } from "./time";
import { nameOf, namesOrCount, phonesAreTheTv, type View } from "./view";

const SHOWN_MS = 8000;
/** News about a phone's own players is still shown if the phone is unlocked within this time. */
const KEPT_MS = 3 * 60_000;
/** These say who must move again, which holds only until the game has gone on. */
const CALLS_TO_MOVE: News["kind"][] = [
  "taken_back",
  "taken_back_with_cue",
  "cue_withdrawn",
  "clash",
];

let visibleSince = Date.now();
if (typeof document === "object") {
  document.addEventListener("visibilitychange", () => {
    visibleSince = Date.now();
  });
}

function wordsFor(view: View, { kind, cause, by, names, cell, mode }: News): string {
  const params = {
    by: by ?? t("news.host"),
    names: namesOrCount(names),
    name: names[0] ?? "",
    others: listOf(names.slice(1)),
    cell: cell ?? "",
    mode: mode ? t(`mode.${mode}`) : "",
  };
  const byWhom = cause === "host" ? "player" : cause;
  // In a game of acts there is no time for a new cue, so a withdrawn one takes its round with it.
  const variant = kind === "cue_withdrawn" && view.act ? "void" : byWhom;
  return tIfKnown(`news.${kind}.${variant}`, params) ?? tIfKnown(`news.${kind}`, params) ?? "";
}

/**
 * The latest news as text, and when it is taken down. `seenAt` is when the screen came on, and a
 * phone passes its own players' ids.
 */
export function latestNews(
  view: View,
  now: number,
  seenAt: number,
  own?: string[],
): { text: string; until: number } {
  const isOwn = (item: News): boolean => item.players.some((id) => own?.includes(id));
  const shownUntil = (item: News): number => {
    const ownDoing = item.players.some((id) => nameOf(view, id) === item.by);
    const isDone = CALLS_TO_MOVE.includes(item.kind) && item.at < view.since;
    const waited = isOwn(item) && !ownDoing && !isDone && seenAt < item.at + KEPT_MS;
    return (waited ? Math.max(item.at, seenAt) : item.at) + SHOWN_MS;
  };
  const showsAll = !own || phonesAreTheTv(view);
  const current = view.news
    .filter((item) => item.game === view.game && item.round === view.round)
    // The ending has the last round's number, but what happened in that round has no place on it.
    .filter((item) => view.phase !== "over" || item.at >= view.since)
    .filter((item) => shownUntil(item) > now && (item.kind !== "clash" || showsAll || isOwn(item)));
  const latest = current[current.length - 1];
  const newest = current.filter((item) => item.at === latest?.at);
  return {
    text: newest.map((item) => wordsFor(view, item)).join(" "),
    until: latest ? shownUntil(latest) : 0,
  };
}

/** The latest news as text, or "" if there is none. */
export function useNews(connection: Connection, view: View, own?: string[]): string {
  const now = connection.now();
  const { text, until } = latestNews(view, now, visibleSince + now - Date.now(), own);
  useReached(connection, until);
  return text || (view.host_left ? t("news.hostLeft") : "");
}
