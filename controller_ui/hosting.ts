/** Playing with no TV: the phone opens a room itself, and has the host's controls in it. */

import { Signal } from "../common_ui/browser/signal";
import { randomKey, readStored, writeStored } from "../common_ui/browser/storage";
import { createInHouse } from "../common_ui/house/secrets";
import { Connection, OFFLINE } from "../common_ui/hub/connection";
import type { Failure } from "../common_ui/hub/failure";
import { browserLanguage } from "../common_ui/strings/i18n";
import { isPlaying, isStale } from "../common_ui/view/view";
import { preferences } from "./preferences";

const ASK_AGAIN_MS = 1000;
/** After one of these refusals, the room that this phone opened is no longer its own. */
const ROOM_LOST = ["no_such_room", "room_unreadable", "bad_token"];

/** The room that this phone last opened, with the host's token for it. */
function ownRoom(): { room: string; token: string } | null {
  const room = readStored<string | null>("opened", null);
  const token = readStored<string | null>(`host.${room}`, null);
  return room && token ? { room, token } : null;
}

/** Finds the room for `/play`: the phone's own if it is in tonight's lobby, or else a new one. */
export class RoomOpener extends Signal {
  readonly connection = new Connection(() => this.findRoom());
  problem: Failure | null = null;
  /** The phone's own room, if a game was begun there. Its owner chooses whether to go back to it. */
  earlier: string | null = null;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(private readonly onOpen: (room: string) => void) {
    super();
    this.connection.subscribe(() => this.notify());
  }

  enter(room: string): void {
    clearTimeout(this.retry);
    this.connection.close();
    this.onOpen(room);
  }

  openAnother(): void {
    writeStored("opened", null);
    this.earlier = null;
    this.notify();
    void this.connection.reenter();
  }

  private async findRoom(): Promise<boolean> {
    clearTimeout(this.retry);
    const own = ownRoom();
    const problem = await (own ? this.revisit(own) : this.create());
    if (problem?.code === OFFLINE) return false;
    this.problem = problem;
    if (problem) this.retry = setTimeout(() => void this.connection.reenter(), ASK_AGAIN_MS);
    return false;
  }

  private async revisit(own: { room: string; token: string }): Promise<Failure | null> {
    const reply = await this.connection.request("watch", own);
    if (!reply.ok) return ROOM_LOST.includes(reply.error.code) ? this.create() : reply.error;
    // The hub sends the view before its answer.
    const { view } = this.connection;
    if (view && isStale(view) && !isPlaying(view)) return this.create();
    if (view?.phase === "lobby") this.enter(own.room);
    else this.earlier = own.room;
    return null;
  }

  private async create(): Promise<Failure | null> {
    // The key is stored first, so a lost answer, a reload or a second tab gets the same room.
    const key = readStored("opening", randomKey());
    writeStored("opening", key);
    const language = preferences.language ?? browserLanguage();
    const wish = { key, language, options: { no_tv: true } };
    const reply = await createInHouse(this.connection, wish);
    if (!reply.ok) return reply.error;
    writeStored(`host.${reply.room}`, reply.token);
    writeStored("opened", reply.room);
    writeStored("opening", null);
    this.enter(reply.room);
    return null;
  }
}

/** A socket with the host's powers, if this phone opened the room. A socket holds only one token. */
export function hostConnection(room: string): Connection | null {
  const own = ownRoom();
  if (own?.room !== room) return null;
  const connection: Connection = new Connection(async () => {
    const reply = await connection.request("watch", own);
    if (reply.ok || reply.error.code === OFFLINE) return reply.ok;
    connection.view = null;
    if (ROOM_LOST.includes(reply.error.code)) connection.close();
    else setTimeout(() => void connection.reenter(), ASK_AGAIN_MS);
    return false;
  });
  return connection;
}
