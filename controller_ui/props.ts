import type { HousePage } from "../common_ui/house/types";
import type { Connection, RoomProps } from "../common_ui/hub/connection";
import type { Board } from "../common_ui/protocol";
import type { SeatView } from "./seat";
import type { Seats } from "./seats";

/** The sheets that can be opened over the game. */
export type Page =
  | "menu"
  | "players"
  | "ways"
  | "invite"
  | "check"
  | "rules"
  | "fix"
  | "write"
  | "explain"
  | "pawn"
  | "picture"
  | HousePage;

/** What each of the phone's screens is given, once it has joined a room. */
export interface PhoneProps {
  seats: Seats;
  /** The connection and the view of the seat that is being shown. */
  connection: Connection;
  view: SeatView;
  board: Board;
  /** The seat that may manage the room, if it is on this phone. */
  captain: RoomProps | undefined;
  open: (page: Page | null) => void;
}
