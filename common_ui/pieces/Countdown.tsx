import type { JSX } from "preact";
import type { RoomProps } from "../hub/connection";
import { useTicking } from "../view/time";
import "./Countdown.css";

export function Countdown({ connection, view }: RoomProps): JSX.Element | null {
  const { deadline } = view;
  const now = useTicking(connection, deadline !== null);
  if (deadline === null) return null;
  const seconds = Math.max(0, Math.ceil((deadline - now) / 1000));
  return (
    <span class={seconds <= 5 ? "countdown urgent" : "countdown"} role="timer">
      {seconds}
    </span>
  );
}
