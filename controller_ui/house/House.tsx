/** The house on a phone: the socket that speaks for it, and the layout of its sheets. */

import { type HouseSocket, hostSocket, mostPowerful } from "../../common_ui/house/powers";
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
