import type { Link } from "../common_ui/link";
import type { Board } from "../common_ui/protocol";
import type { View } from "../common_ui/view";
import type { Invitations } from "./invitation";
import type { Page } from "./Menu";
import type { Station } from "./station";
import type { Announcer } from "./voice/announcer";

/** What every screen of a room is given. */
export interface Showing {
  station: Station;
  link: Link;
  view: View;
  board: Board;
  invitations: Invitations;
  announcer: Announcer;
  open: (page: Page | null) => void;
}
