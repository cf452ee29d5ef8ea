/**
 * One player on this phone: joining a room, rejoining, and losing the seat. Each has its own
 * socket.
 */

import type { Failure, Reply } from "../common_ui/failure";
import { Link, OFFLINE } from "../common_ui/link";
import type { You } from "../common_ui/protocol";
import { randomKey } from "../common_ui/storage";
import { nameOf, type View } from "../common_ui/view";
import { replaceTicket, type Ticket } from "./tickets";

export type PlayerView = View & { you: You };

export const isMyMove = (view: PlayerView): boolean => view.waiting.includes(view.you.id);

const ASK_AGAIN_MS = 1000;
/** These refusals are temporary, so the ticket is kept and tried again. */
const PASSING = ["claim_pending", "store_failed", "too_fast", "internal"];

export class Seat {
  readonly link = new Link(() => this.greet());
  problem: Failure | null = null;
  private inside = false;
  private retry = 0;

  constructor(
    private readonly room: string,
    public ticket: Ticket | null,
    private readonly changed: () => void,
  ) {
    this.link.subscribe(() => {
      this.followView();
      changed();
    });
  }

  /** The view, once this seat is in the room. */
  get view(): PlayerView | null {
    const view = this.link.view;
    return this.inside && view?.you ? (view as PlayerView) : null;
  }

  knock(name: string, how: Pick<Ticket, "claiming" | "onlyWatch"> = {}): void {
    this.enterWith({ name, key: randomKey(), ...how });
  }

  enterWith(ticket: Ticket): void {
    this.hold(ticket, null);
    void this.link.enter();
  }

  cancelClaim(): void {
    if (this.ticket) this.enterWith({ ...this.ticket, cancelled: true });
  }

  close(): void {
    clearTimeout(this.retry);
    replaceTicket(this.room, this.ticket, null);
    this.link.close();
  }

  private hold(ticket: Ticket | null, problem: Failure | null): void {
    replaceTicket(this.room, this.ticket, ticket);
    this.ticket = ticket;
    this.problem = problem;
    if (!ticket) this.inside = false;
    this.changed();
  }

  private async greet(): Promise<boolean> {
    clearTimeout(this.retry);
    const { ticket, room } = this;
    if (!ticket) {
      const reply = await this.link.request("watch", { room });
      if (!reply.ok && reply.error.code !== OFFLINE) this.problem ??= reply.error;
      return false;
    }
    const reply = await this.present(ticket);
    // If the ticket was replaced meanwhile, the attempt with the new one decides.
    if (this.ticket !== ticket) return this.inside;
    if (reply.ok) {
      this.inside = true;
      this.hold({ name: ticket.name, key: ticket.key, token: reply.token }, null);
    } else if (reply.error.code !== OFFLINE) {
      this.refused(ticket, reply.error);
    }
    return reply.ok;
  }

  private async present(ticket: Ticket): Promise<Reply<{ token: string }>> {
    const { room } = this;
    const { name, key } = ticket;
    if (ticket.claiming && !ticket.token) {
      const claimed = await this.link.request("claim", { room, name, key });
      if (!claimed.ok) return claimed;
      ticket.token = claimed.token;
      if (this.ticket === ticket) this.hold(ticket, null);
    }
    const { token } = ticket;
    if (!token) return this.link.request("join", { room, name, key, only_watch: ticket.onlyWatch });
    // Try to join even after withdrawing. If the captain had already allowed the claim, this token
    // is now the only one for the seat.
    if (ticket.cancelled) await this.link.request("withdraw_claim", { room, token });
    return this.link.request("join", { room, token });
  }

  private refused(ticket: Ticket, error: Failure): void {
    const keepsToken = ticket.token && ["room_full", "room_unreadable"].includes(error.code);
    if (keepsToken || PASSING.includes(error.code)) {
      this.problem = error;
      this.retry = setTimeout(() => void this.link.enter(), ASK_AGAIN_MS);
    } else if (error.code === "bad_token") {
      this.lose(ticket.cancelled ? null : ticket.claiming ? "claim_refused" : "seat_moved");
    } else if (error.code === "seat_gone") {
      this.lose(error.params.removed ? "removed" : null);
    } else {
      this.hold(null, error);
    }
  }

  private lose(code: string | null): void {
    this.hold(null, code ? { code, params: { name: this.ticket?.name ?? "" } } : null);
  }

  /** Notices when the seat has been taken away, or its player renamed. */
  private followView(): void {
    const { view } = this.link;
    if (!this.inside || !view || !this.ticket) return;
    const { you } = view;
    if (!you) this.lose("seat_moved");
    else if (you.status === "removed") this.lose("removed");
    else if (you.status === "left") this.lose(null);
    else if (nameOf(view, you.id) !== this.ticket.name) {
      this.ticket.name = nameOf(view, you.id);
      replaceTicket(this.room, this.ticket, this.ticket);
    }
  }
}
