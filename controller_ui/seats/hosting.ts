/** Playing with no TV: the phone opens a room itself, and has the host's controls in it. */

import { readStored, writeStored } from "../../common_ui/browser/storage";
import { OFFLINE } from "../../common_ui/hub/connection";
import { createRoom, hostToken, isRoomGone, RoomEntry } from "../../common_ui/hub/entry";
import type { Failure } from "../../common_ui/hub/failure";
import { browserLanguage } from "../../common_ui/strings/i18n";
import { isPlaying, isStale } from "../../common_ui/view/view";
import { preferences } from "../preferences";

interface OwnRoom {
  room: string;
  token: string;
}

/** The room that this phone last opened, with the host's token for it. */
export function ownRoom(): OwnRoom | null {
  const room = readStored("opened", "");
  const token = hostToken(room);
  return token ? { room, token } : null;
}

const isLost = (failure: Failure): boolean => isRoomGone(failure) || failure.code === "bad_token";

/** Finds the room for `/play`: the phone's own if it is in tonight's lobby, or else a new one. */
export class RoomOpener extends RoomEntry {
  /** The phone's own room, if a game was begun there. Its owner chooses whether to go back to it. */
  earlier: string | null = null;

  constructor(private readonly onOpen: (room: string) => void) {
    super();
  }

  goTo(room: string): void {
    this.close();
    this.onOpen(room);
  }

  openAnother(): void {
    writeStored("opened", null);
    this.earlier = null;
    this.notify();
    void this.connection.reenter();
  }

  protected async attempt(): Promise<Failure | null> {
    const own = ownRoom();
    if (!own) return this.create();
    const reply = await this.connection.request("watch", own);
    if (!reply.ok) return isLost(reply.error) ? this.create() : reply.error;
    // The hub sends the view before its answer.
    const { view } = this.connection;
    if (view && isStale(view) && !isPlaying(view)) return this.create();
    if (view?.phase === "lobby") this.goTo(own.room);
    else this.earlier = own.room;
    return null;
  }

  private async create(): Promise<Failure | null> {
    const wish = { language: preferences.language ?? browserLanguage(), options: { no_tv: true } };
    const reply = await createRoom(this.connection, wish, { key: "opening", room: "opened" });
    if (!reply.ok) return reply.error;
    this.goTo(reply.room);
    return null;
  }
}

/** A socket with the host's powers, beside the seats' own. A socket holds only one token. */
export class HostEntry extends RoomEntry {
  constructor(private readonly own: OwnRoom) {
    super();
  }

  protected async attempt(): Promise<Failure | null> {
    const reply = await this.connection.request("watch", this.own);
    if (reply.ok) return null;
    if (reply.error.code !== OFFLINE) this.connection.view = null;
    if (!isLost(reply.error)) return reply.error;
    this.close();
    return null;
  }
}
