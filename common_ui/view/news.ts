/** Things that happened without the viewer asking, such as a skip or a ruling, put into words. */

import type { Connection } from "../hub/connection";
import type { News } from "../protocol";
import { listOf, t, tIfKnown } from "../strings/i18n";
import { useReached } from "./time";
import { namesOrCount, type View } from "./view";

const SHOWN_MS = 8000;
/** News about a phone's own players is still shown if the phone is unlocked within this time. */
const KEPT_MS = 3 * 60_000;

let visibleSince = Date.now();
document.addEventListener("visibilitychange", () => {
  visibleSince = Date.now();
});

function wordsFor({ kind, cause, by, names, cell }: News): string {
  const params = {
    by: by ?? t("news.host"),
    names: namesOrCount(names),
    name: names[0] ?? "",
    others: listOf(names.slice(1)),
    cell: cell ?? "",
  };
  const variant = cause === "host" ? "player" : cause;
  return tIfKnown(`news.${kind}.${variant}`, params) ?? tIfKnown(`news.${kind}`, params) ?? "";
}

/** The latest news as text, or "" if there is none. A phone passes its own players' ids. */
export function useNews(connection: Connection, view: View, own?: string[]): string {
  const now = connection.now();
  const isOwn = (item: News): boolean => item.players.some((id) => own?.includes(id));
  const shownUntil = (item: News): number => {
    const seenAt = visibleSince + now - Date.now();
    const waited = isOwn(item) && seenAt < item.at + KEPT_MS;
    return (waited ? Math.max(item.at, seenAt) : item.at) + SHOWN_MS;
  };
  const current = view.news
    .filter((item) => shownUntil(item) > now && (item.kind !== "clash" || !own || isOwn(item)))
    // What happened in the last round has no place on the ending's screen.
    .filter((item) => view.phase !== "over" || item.at >= view.since);
  const latest = current[current.length - 1];
  useReached(connection, latest ? shownUntil(latest) : 0);
  if (!latest) return view.host_left ? t("news.hostLeft") : "";
  return current
    .filter((item) => item.at === latest.at)
    .map(wordsFor)
    .join(" ");
}
