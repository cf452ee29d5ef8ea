import type { RoomProps } from "../common_ui/link";
import type { Board } from "../common_ui/protocol";
import type { Invitations } from "./invitation";
import type { Station } from "./station";
import type { Announcer } from "./voice/announcer";

export type SheetPage = "menu" | "players" | "ways" | "room" | "wifi" | "check" | "rules";
/** What can be opened over the game. */
export type Page = SheetPage | "start" | "howTo";

/** What each of the TV's screens is given, once it shows a room. */
export interface Showing extends RoomProps {
  station: Station;
  board: Board;
  invitations: Invitations;
  announcer: Announcer;
  open: (page: Page | null) => void;
}
