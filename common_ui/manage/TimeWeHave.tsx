import type { JSX } from "preact";
import type { RoomProps } from "../hub/connection";
import { t } from "../strings/i18n";
import { applies, can } from "../view/view";
import { offeredMinutes } from "./options";
import "./TimeWeHave.css";

/** "We have 10, 20 or 30 minutes". A second press goes back to the mode's usual length. */
export function TimeWeHave({ connection, view }: RoomProps): JSX.Element | null {
  if (!applies(view, "minutes") || !can(view, "set_options")) return null;
  const chosen = view.options.minutes;
  const choose = (minutes: number) => () =>
    connection.act({
      type: "set_options",
      options: { minutes: minutes === chosen ? null : minutes },
    });
  return (
    <p class="time-we-have">
      <span aria-hidden="true">{t("minutes.before")}</span>
      {offeredMinutes(view).map((count) => (
        <button
          key={count}
          type="button"
          aria-label={`${t("minutes.before")} ${count} ${t("minutes.after")}`}
          aria-pressed={count === chosen}
          onClick={choose(count)}
        >
          {count}
        </button>
      ))}
      <span aria-hidden="true">{t("minutes.after")}</span>
    </p>
  );
}
