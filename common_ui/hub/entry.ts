/** Getting a socket into its room and keeping it there: for a TV, a seat, and a phone that hosts. */

import { Signal } from "../browser/signal";
import { randomKey, readStored, writeStored } from "../browser/storage";
import { createInHouse } from "../house/secrets";
import type { Create, Created } from "../protocol";
import { Connection, OFFLINE } from "./connection";
import type { Failure, Reply } from "./failure";

const RETRY_MS = 1000;

export abstract class RoomEntry extends Signal {
  readonly connection = new Connection(() => this.enter());
  /** Why the hub last refused this socket. Losing the connection does not change it. */
  problem: Failure | null = null;
  private retry?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    this.connection.subscribe(() => this.onChange());
  }

  close(): void {
    clearTimeout(this.retry);
    this.connection.close();
  }

  /** Asks to be let in, each time that the socket connects. It returns null if that worked. */
  protected abstract attempt(): Promise<Failure | null>;

  /** Whether another attempt should follow the last one in a moment. */
  protected shouldRetry(): boolean {
    return !!this.problem;
  }

  /** Whether the last attempt left the socket where it may send its actions. */
  protected isIn(): boolean {
    return !this.problem;
  }

  protected onChange(): void {
    this.notify();
  }

  private async enter(): Promise<boolean> {
    clearTimeout(this.retry);
    const problem = await this.attempt();
    if (problem?.code === OFFLINE) return false;
    this.problem = problem;
    // Another attempt may have ended while this one waited.
    clearTimeout(this.retry);
    if (this.shouldRetry()) this.retry = setTimeout(() => void this.connection.reenter(), RETRY_MS);
    return this.isIn();
  }
}

/** The token that gives this browser the host's powers in a room. */
export const hostToken = (room: string): string | null => readStored(`host.${room}`, null);

export const setHostToken = (room: string, token: string | null): void =>
  writeStored(`host.${room}`, token);

export const isRoomGone = ({ code }: Failure): boolean =>
  code === "no_such_room" || code === "room_unreadable";

/** Opens a room. `storage` names where the request's key, and then the room's code, are kept. */
export async function createRoom(
  connection: Connection,
  wish: Omit<Create, "key">,
  storage: { key: string; room: string },
): Promise<Reply<Created>> {
  // The key is stored first, so a lost answer, a reload or a second tab gets the same room.
  const key = readStored(storage.key, randomKey());
  writeStored(storage.key, key);
  const reply = await createInHouse(connection, { ...wish, key });
  if (reply.ok) {
    setHostToken(reply.room, reply.token);
    writeStored(storage.room, reply.room);
    writeStored(storage.key, null);
  }
  return reply;
}
