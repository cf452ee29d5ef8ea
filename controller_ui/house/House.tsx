/** The house on a phone: the socket that speaks for it, and the lobby's honours. */

import type { JSX } from "preact";
import { Honours } from "../../common_ui/house/Honours";
import { type HouseSocket, hostSocket, mostPowerful } from "../../common_ui/house/powers";
import { houseNotes } from "../../common_ui/house/words";
import type { PhoneProps } from "../room/Screen";
import "./House.css";

/** A phone has a socket for each of its seats, and one more if it opened the room. */
export function houseSocket({ seats, connection, view }: PhoneProps): HouseSocket {
  const sockets: HouseSocket[] = seats.joined.map((seat) => ({
    connection: seat.connection,
    view: seat.view ?? view,
    token: seat.ticket?.token ?? "",
  }));
  if (seats.asHost) sockets.unshift(hostSocket(seats.asHost));
  return mostPowerful(sockets) ?? { connection, view, token: "" };
}

export function LobbyHonours(props: PhoneProps): JSX.Element | null {
  const { view } = houseSocket(props);
  const notes = houseNotes(view.house).join(" · ");
  if (!view.house?.games && !notes) return null;
  return (
    <>
      <Honours view={view} onOpenBook={() => props.open("book")} />
      {notes && <p class="soft">{notes}</p>}
    </>
  );
}
