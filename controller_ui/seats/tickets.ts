/** The seats that this browser holds in a room. All its tabs share them. */

import { randomKey, readStored, writeStored } from "../../common_ui/browser/storage";

/**
 * What a phone shows the hub to get its seat. It is stored before it is sent, so that a reload or a
 * lost answer leads to the same seat.
 */
export interface Ticket {
  name: string;
  key: string;
  token?: string;
  claiming?: boolean;
  /** The claim is to be withdrawn as soon as the hub can be told. */
  cancelled?: boolean;
  onlyWatch?: boolean;
  /** What the room calls its holder, such as "#7", while their name awaits approval. */
  number?: string;
}

export const storedTickets = (room: string): Ticket[] => readStored<Ticket[]>(`seats.${room}`, []);

/** Changes one stored ticket. The list is read again first, as another tab may have added to it. */
export function replaceTicket(room: string, old: Ticket | null, next: Ticket | null): void {
  const tickets = storedTickets(room);
  const place = tickets.findIndex(({ key }) => key === (old ?? next)?.key);
  if (place >= 0) tickets.splice(place, 1);
  if (next) tickets.splice(place >= 0 ? place : tickets.length, 0, next);
  writeStored(`seats.${room}`, tickets);
}

/** Tells the hub which seats share this phone, so that it gives them time to pass it round. */
export function phoneKey(): string {
  const key = readStored("phone", randomKey());
  writeStored("phone", key);
  return key;
}

export const isSameName = (one: string, other: string): boolean =>
  one.trim().localeCompare(other.trim(), "en", { sensitivity: "base" }) === 0;

/** The seat that another tab took under this name, if any did. */
export const seatedTicket = (room: string, name: string): Ticket | undefined =>
  storedTickets(room).find((one) => one.token && !one.claiming && isSameName(one.name, name));

/** Who was last removed from the room on this browser, unless they have been let back in. */
export const removedName = (room: string): string | null => readStored(`removed.${room}`, null);

export const setRemovedName = (room: string, name: string | null): void =>
  writeStored(`removed.${room}`, name);
