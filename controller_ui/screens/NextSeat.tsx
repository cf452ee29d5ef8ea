import type { JSX } from "preact";
import { t } from "../../common_ui/strings/i18n";
import { can, nameOf } from "../../common_ui/view/view";
import type { PhoneProps } from "../props";
import type { SeatView } from "../seat";
import { SitOut, TakeSeat } from "./TakeSeat";

/** Tells each guest on this phone if a rematch would give them a seat, or take theirs away. */
export function NextSeat({ seats }: PhoneProps): JSX.Element {
  return (
    <>
      {seats.joined.map(({ connection, view }) => {
        const line = view && seatLine(view);
        if (!view || !line) return null;
        return (
          <div key={view.you.id} class="tip next-seat">
            <p role="status">
              {seats.shared && <bdi>{nameOf(view, view.you.id)}: </bdi>}
              {line}
            </p>
            <TakeSeat connection={connection} view={view} />
            <SitOut connection={connection} view={view} />
          </div>
        );
      })}
    </>
  );
}

function seatLine(view: SeatView): string {
  const { id, status } = view.you;
  if (view.next_seats.includes(id)) return status === "seated" ? "" : t("over.seat.offered");
  return t(status === "seated" && !can(view, "take_seat") ? "over.seat.yielded" : "over.seat.none");
}
