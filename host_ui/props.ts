import type { HousePage } from "../common_ui/house/types";
import type { RoomProps } from "../common_ui/hub/connection";
import type { Board, Reach } from "../common_ui/protocol";
import type { Announcer } from "../common_ui/voice/announcer";
import type { Invitations } from "./invitation";
import type { RoomSession } from "./session";

export type SheetPage =
  "menu" | "players" | "ways" | "room" | "internet" | "wifi" | "check" | "rules";
/** What can be opened over the game. */
export type Page = SheetPage | "start" | "howTo" | HousePage;

/** What each of the TV's screens is given, once it shows a room. */
export interface TvProps extends RoomProps {
  session: RoomSession;
  board: Board;
  invitations: Invitations;
  reach: Reach | null;
  announcer: Announcer;
  open: (page: Page | null) => void;
}
