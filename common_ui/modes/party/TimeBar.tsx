import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "../../board/geometry";
import type { RoomProps } from "../../hub/connection";
import { Bar } from "../../pieces/Bar";
import { useTicking } from "../../view/time";

/** The share of the stage's time that is left. It stands still while the timer does. */
export function TimeBar({ connection, view }: RoomProps): JSX.Element {
  const now = useTicking(connection, view.deadline !== null);
  const share = useRef(1);
  const left = view.deadline === null ? view.time_left : view.deadline - now;
  if (left !== undefined && view.act?.lasts) share.current = clamp(left / view.act.lasts, 0, 1);
  return <Bar share={share.current} />;
}
