/** Saving the results as a CSV. The hub has the numbers and writes the file, in this screen's words. */

import type { Connection } from "../hub/connection";
import type { Failure } from "../hub/failure";
import { modeOf } from "../modes";
import type { ResultsRequest } from "../protocol";
import { t } from "../strings/i18n";
import type { RoomView } from "../view/view";

export type Separator = NonNullable<ResultsRequest["separator"]>;

/** Where the comma is the decimal sign, Excel expects semicolons. The browser's region is the best guess at Excel's. */
export const separatorFor = (region: string): Separator =>
  (1.5).toLocaleString(region).includes(",") ? ";" : ",";

/** Gives "huecue-2026-03-14-1905.csv", say. A class may play several games in a day. */
export function fileName(day: Date, extension: string): string {
  const [month, date, hours, minutes] = [
    day.getMonth() + 1,
    day.getDate(),
    day.getHours(),
    day.getMinutes(),
  ].map((part) => `${part}`.padStart(2, "0"));
  return `huecue-${day.getFullYear()}-${month}-${date}-${hours}${minutes}.${extension}`;
}

export function resultsWords(view: RoomView): Record<string, string> {
  return {
    player: t("results.player"),
    team: t("results.team"),
    rank: t("results.rank"),
    total: t("results.total"),
    note: t("results.note"),
    round: t("round.open", { round: "{round}" }),
    passed_over: t("results.passedOver"),
    left: t("tag.left"),
    removed: t("tag.removed"),
    computer: t("tag.computer"),
    ...modeOf(view).resultsWords(view),
  };
}

/** Starts the download, or else returns why it could not. */
export async function saveResults(
  connection: Connection,
  view: RoomView,
  separator: Separator,
  name: string,
): Promise<Failure | null> {
  const reply = await connection.request("results", { words: resultsWords(view), separator });
  if (!reply.ok) return reply.error;
  const href = URL.createObjectURL(new Blob([reply.csv], { type: "text/csv;charset=utf-8" }));
  const link = Object.assign(document.createElement("a"), { href, download: name, hidden: true });
  // Older browsers follow only a link that is in the page.
  document.body.appendChild(link).click();
  link.remove();
  // Safari reads the file only once its owner has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return null;
}
