import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoomProps } from "../hub/connection";
import "./Countdown.css";

export function Countdown({ connection, view }: RoomProps): JSX.Element | null {
  const [, redraw] = useState(0);
  const { deadline } = view;
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => redraw(Date.now()), 250);
    return () => clearInterval(timer);
  }, [deadline]);
  if (deadline === null) return null;
  const seconds = Math.max(0, Math.ceil((deadline - connection.now()) / 1000));
  return (
    <span class={seconds <= 5 ? "countdown urgent" : "countdown"} role="timer">
      {seconds}
    </span>
  );
}
