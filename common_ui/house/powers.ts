/** What this screen may do with its room's house, and how a stored secret makes it the owner. */

import { useEffect, useState } from "preact/hooks";
import type { Connection, RoomProps } from "../hub/connection";
import { hostToken } from "../hub/entry";
import type { Reply } from "../hub/failure";
import type { Board, HouseView } from "../protocol";
import { isHost, type View } from "../view/view";
import { linkedSecret, storedSecrets } from "./secrets";

const ASK_AGAIN_MS = 2000;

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

export const isOwner = (view: View): boolean => view.house_powers.includes("edit");

export const seesOnlyTonight = (view: View): boolean => view.house_powers.includes("tonight");

/** Whether this browser hosts with a link that does not open the room's house. */
export const hasUselessLink = (view: View): boolean =>
  !!view.house && isHost(view) && !isOwner(view) && !!linkedSecret();

/** How many games this screen's cue book has. */
export function gamesInBook(view: View): number {
  if (!view.house || !view.house_powers.length) return 0;
  return seesOnlyTonight(view) ? view.house.games_tonight : view.house.games;
}

export const hostSocket = ({ connection, view }: RoomProps): HouseSocket => ({
  connection,
  view,
  token: hostToken(view.room) ?? "",
});

/** Of a phone's sockets, the first that has the most powers. */
export function mostPowerful(sockets: HouseSocket[]): HouseSocket | undefined {
  const rank = ({ view }: HouseSocket): number =>
    seesOnlyTonight(view) ? 0.5 : view.house_powers.length;
  const highest = Math.max(...sockets.map(rank));
  return sockets.find((socket) => rank(socket) === highest);
}

/** Shows the hub this browser's secrets, and answers with the one that opens the room's house. */
export async function unlock(connection: Connection): Promise<Reply<{ secret: string | null }>> {
  for (const house of storedSecrets()) {
    const reply = await connection.request("unlock_house", { house });
    if (!reply.ok) return reply;
    if (reply.owner) return { ok: true, secret: house };
  }
  return { ok: true, secret: null };
}

/** Between games, makes the socket an owner's if this browser has the house's secret. */
export function useUnlock({ connection, view, token }: HouseSocket): void {
  const [secrets, setSecrets] = useState(() => storedSecrets().join());
  useEffect(() => {
    // A phone opens the owner's link in another tab.
    const look = (): void => setSecrets(storedSecrets().join());
    window.addEventListener("storage", look);
    return () => window.removeEventListener("storage", look);
  }, []);

  // With a presenter, a host has no power at all until it shows the secret.
  const mayAsk = view.house_powers.length > 0 || (!!view.house && isHost(view));
  const isLocked = mayAsk && !isOwner(view);
  useEffect(() => {
    let [wanted, timer] = [isLocked, 0];
    const ask = async (): Promise<void> => {
      const reply = await unlock(connection);
      if (wanted && !reply.ok) timer = window.setTimeout(ask, ASK_AGAIN_MS);
    };
    if (wanted) void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [connection, token, isLocked, view.house?.name, secrets]);
}
