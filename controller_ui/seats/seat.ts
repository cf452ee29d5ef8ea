/** One player on this phone, with a socket of their own: joining, rejoining, and losing the seat. */

import { randomKey } from "../../common_ui/browser/storage";
import { type Connection, OFFLINE } from "../../common_ui/hub/connection";
import { RoomEntry } from "../../common_ui/hub/entry";
import type { Failure, Reply } from "../../common_ui/hub/failure";
import type { You } from "../../common_ui/protocol";
import { language } from "../../common_ui/strings/i18n";
import { findPlayer, type View } from "../../common_ui/view/view";
import { preferences, setPreferences } from "../preferences";
import { isSameName, phoneKey, replaceTicket, setRemovedName, type Ticket } from "./tickets";

export type SeatView = View & { you: You };

/** A seat's view, and the connection on which its player's actions are sent. */
export interface SeatProps {
  connection: Connection;
  view: SeatView;
}

export const isGiver = (view: SeatView): boolean => (view.you.team ?? view).giver === view.you.id;

/** A giver whose cue waits for the host has nothing to do, although the round waits for that cue. */
export const isMyMove = ({ waiting, you }: SeatView): boolean =>
  waiting.includes(you.id) &&
  !you.proposals?.some(({ kind, state }) => kind === "cue" && state === "waiting");

/** After such a refusal the ticket is kept, and tried again. */
const isTemporary = ({ code }: Failure, { token }: Ticket): boolean =>
  [OFFLINE, "claim_pending", "store_failed", "too_fast", "internal"].includes(code) ||
  (!!token && ["room_full", "room_unreadable"].includes(code));

export class Seat extends RoomEntry {
  /** How many times it has got into the room. The hub forgets a seat's aim when it loses it. */
  entries = 0;
  private joined = false;
  private seen = { aims: this.connection.aims, view: this.connection.view };

  constructor(
    private readonly room: string,
    public ticket: Ticket | null,
  ) {
    super();
  }

  /** The view, once this seat is in the room. */
  get view(): SeatView | null {
    const view = this.connection.view;
    return this.joined && view?.you ? (view as SeatView) : null;
  }

  join(name: string, how: Pick<Ticket, "claiming" | "onlyWatch"> = {}): void {
    this.joinWith({ name, key: randomKey(), ...how });
  }

  joinWith(ticket: Ticket): void {
    this.setTicket(ticket, null);
    void this.connection.reenter();
  }

  /** If the request is lost with the connection, it is made again when the seat gets back in. */
  setLanguage(language: string): void {
    if (!this.view || this.view.you.language === language) return;
    void this.connection.request("act", { type: "set_language", language });
  }

  cancelClaim(): void {
    if (this.ticket) this.joinWith({ ...this.ticket, cancelled: true });
  }

  close(): void {
    replaceTicket(this.room, this.ticket, null);
    super.close();
  }

  protected async attempt(): Promise<Failure | null> {
    const { ticket, room } = this;
    if (!ticket) {
      const reply = await this.connection.request("watch", { room });
      return this.problem ?? (reply.ok ? null : reply.error);
    }
    const reply = await this.sendTicket(ticket);
    // If the ticket was replaced meanwhile, the attempt with the new one decides.
    if (this.ticket !== ticket) return this.problem;
    if (reply.ok) {
      this.joined = true;
      this.entries++;
      if (ticket.claiming) setRemovedName(room, null);
      this.setTicket({ name: ticket.name, key: ticket.key, token: reply.token }, null);
    } else if (isTemporary(reply.error, ticket)) {
      return reply.error;
    } else {
      this.refused(ticket, reply.error);
    }
    return this.problem;
  }

  protected shouldRetry(): boolean {
    return !!this.ticket && !!this.problem;
  }

  protected isIn(): boolean {
    return this.joined && !this.problem;
  }

  protected onChange(): void {
    // Aims come many times a second. `OthersAims` draws them, and the rest need not redraw.
    const { aims, view } = this.connection;
    const onlyAnAim = aims !== this.seen.aims && view === this.seen.view;
    this.seen = { aims, view };
    if (onlyAnAim) return;
    this.followView();
    this.notify();
  }

  private setTicket(ticket: Ticket | null, problem: Failure | null): void {
    replaceTicket(this.room, this.ticket, ticket);
    this.ticket = ticket;
    this.problem = problem;
    if (!ticket) this.joined = false;
    this.notify();
  }

  private async sendTicket(ticket: Ticket): Promise<Reply<{ token: string }>> {
    const { room } = this;
    const { name, key } = ticket;
    if (ticket.claiming && !ticket.token) {
      const claimed = await this.connection.request("claim", { room, name, key });
      if (!claimed.ok) return claimed;
      ticket.token = claimed.token;
      if (this.ticket === ticket) this.setTicket(ticket, null);
    }
    const { token } = ticket;
    if (!token) {
      const guest = { name, key, only_watch: ticket.onlyWatch, language: language || undefined };
      return this.connection.request("join", { room, phone: phoneKey(), ...guest });
    }
    // Try to join even after withdrawing. If the captain had already allowed the claim, this token
    // is now the only one for the seat.
    if (ticket.cancelled) await this.connection.request("withdraw_claim", { room, token });
    return this.connection.request("join", { room, token, phone: phoneKey() });
  }

  private refused(ticket: Ticket, error: Failure): void {
    if (error.code === "bad_token") {
      this.lose(ticket.cancelled ? null : ticket.claiming ? "claim_refused" : "seat_moved");
    } else if (error.code === "seat_gone") {
      this.lose(error.params.removed ? "removed" : null);
    } else {
      // The room has forgotten who was removed, or another room has its code by now.
      if (error.code === "no_such_player") setRemovedName(this.room, null);
      this.setTicket(null, error);
    }
  }

  private lose(code: string | null): void {
    const name = this.ticket?.number ?? this.ticket?.name ?? "";
    if (code === "removed") setRemovedName(this.room, name);
    this.setTicket(null, code ? { code, params: { name } } : null);
  }

  /** Notices when the seat has been taken away, or its player renamed. */
  private followView(): void {
    const { view } = this.connection;
    if (!this.joined || !view || !this.ticket) return;
    const { you } = view;
    if (!you) this.lose("seat_moved");
    else if (you.status === "removed") this.lose("removed");
    else if (you.status === "left") this.lose(null);
    else {
      const { ticket } = this;
      const { name, unnamed } = findPlayer(view, you.id);
      if (name === (ticket.number ?? ticket.name)) return;
      ticket.number = unnamed ? name : undefined;
      if (!unnamed) {
        // The name field must offer its owner the name by which the room now knows them.
        if (isSameName(preferences.name, ticket.name)) setPreferences({ name });
        ticket.name = name;
      }
      replaceTicket(this.room, ticket, ticket);
    }
  }
}
