import type { JSX } from "preact";
import { Fit } from "../../pieces/Fit";
import type { Rating } from "../../protocol";
import { mean, ratingTitle } from "../../show/awards";
import { t } from "../../strings/i18n";
import "./Ladder.css";

/** The titles, from the lowest up, each with the points a round that it takes. */
export function Ladder({ rating, decided }: { rating: Rating; decided: boolean }): JSX.Element {
  return (
    <ol class="ladder">
      {rating.ladder.map((tenths, level) => (
        <li
          key={level}
          class={decided && level <= rating.level ? "reached" : undefined}
          aria-current={decided && level === rating.level}
        >
          <Fit>
            <b>{ratingTitle({ level })}</b>
            <span>{t("ladder.from", { mean: mean(tenths, 10) })}</span>
          </Fit>
        </li>
      ))}
    </ol>
  );
}
