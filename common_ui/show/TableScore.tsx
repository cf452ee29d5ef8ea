/** Together's one score, with what each round has added to it. */

import type { JSX } from "preact";
import { t } from "../strings/i18n";
import type { View } from "../view/view";
import type { Count } from "./useCount";

export function TableScore({ view, count }: { view: View; count: Count }): JSX.Element | null {
  const [anyone] = view.players;
  if (!anyone) return null;
  const most = 2 * (view.rules.points[0] ?? 0);
  const gained = anyone.gained ?? 0;
  const counted = count.scoreOf(anyone) - anyone.score + gained;
  return (
    <div class="table-score">
      <h2>{t("together.score")}</h2>
      <b class="score">{count.scoreOf(anyone)}</b>
      {count.begun && (
        <>
          <p class="pips" aria-hidden="true">
            {Array.from({ length: most }, (_, pip) => (
              <i key={pip} class={pip < counted ? "earned" : undefined} />
            ))}
          </p>
          <p class="gain">{t("together.gained", { count: gained, most })}</p>
        </>
      )}
    </div>
  );
}
