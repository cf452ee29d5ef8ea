import type { Link } from "../common_ui/link";
import type { Board } from "../common_ui/protocol";
import type { Page } from "./Menu";
import type { PlayerView } from "./seat";
import type { Seats } from "./seats";

/** What every screen past the door is given. */
export interface Playing {
  seats: Seats;
  link: Link;
  view: PlayerView;
  board: Board;
  /** The captain's link, if the captain's seat is on this phone. */
  captain: Link | undefined;
  open: (page: Page | null) => void;
}

export const isMyMove = (view: PlayerView): boolean => view.waiting.includes(view.you.id);
