import type { RoomProps } from "../hub/connection";
import type { Board, HouseView } from "../protocol";

/** The cue book, and the owner's sheet. */
export type HousePage = "book" | "house";

/** A socket in the room, with the token from which its powers over the house come. */
export interface HouseSocket extends RoomProps {
  token: string;
}

/** What each part of the cue book and of This house is given. */
export interface HouseProps extends HouseSocket {
  house: HouseView;
  board: Board;
  /** A TV cannot scroll, so its pages hold what fits. */
  onTv: boolean;
}
