/** The cue book and This house on the TV. */

import type { JSX } from "preact";
import { HouseSheet } from "../../common_ui/house/HouseSheet";
import { hostSocket, useUnlock } from "../../common_ui/house/powers";
import type { TvProps } from "../props";
import "./HousePages.css";

/** Also while no page is open, it makes this screen the house's owner if it can. */
export function HousePages(props: TvProps): JSX.Element | null {
  const { page, board, open } = props;
  const socket = hostSocket(props);
  useUnlock(socket);
  if (page !== "book" && page !== "house") return null;
  return <HouseSheet {...socket} board={board} page={page} onTv onClose={() => open(null)} />;
}
