import type { JSX } from "preact";
import type { RoomProps } from "../hub/connection";
import { t } from "../strings/i18n";
import { useTicking } from "../view/time";
import "./Countdown.css";

/** The seconds that are left. While a cue awaits the host, it shows that they stand still. */
export function Countdown({ connection, view }: RoomProps): JSX.Element | null {
  const { deadline } = view;
  const now = useTicking(connection, deadline !== null);
  if (deadline === null) return view.awaiting_approval?.cues ? <Standing view={view} /> : null;
  const seconds = Math.max(0, Math.ceil((deadline - now) / 1000));
  return (
    <span class={seconds <= 5 ? "countdown urgent" : "countdown"} role="timer">
      {seconds}
    </span>
  );
}

function Standing({ view }: Pick<RoomProps, "view">): JSX.Element | null {
  if (view.time_left === undefined) return null;
  const count = Math.ceil(view.time_left / 1000);
  return (
    <span class="countdown standing" role="timer" aria-label={t("timer.stands", { count })}>
      {count}
    </span>
  );
}
