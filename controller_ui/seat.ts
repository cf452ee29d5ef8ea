/** One player's place in a room, from the door onwards. Each seat has a socket of its own. */

import type { Failure, Reply } from "../common_ui/failure";
import { Link, OFFLINE } from "../common_ui/link";
import type { You } from "../common_ui/protocol";
import { randomKey } from "../common_ui/storage";
import type { View } from "../common_ui/view";

/** Stored before it is sent, so that a reload or a lost answer leads to the same seat. */
export interface Ticket {
  name: string;
  key: string;
  token?: string;
  claiming?: boolean;
  onlyWatch?: boolean;
}

export type PlayerView = View & { you: You };

const ASK_AGAIN_MS = 1000;
/** Refusals that say nothing against the ticket. */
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
      this.noticeEviction();
      changed();
    });
  }

  /** The view, once this seat is in the room. */
  get view(): PlayerView | null {
    const view = this.link.view;
    return this.inside && view?.you ? (view as PlayerView) : null;
  }

  knock(name: string, how: Pick<Ticket, "claiming" | "onlyWatch"> = {}): void {
    this.hold({ name, key: randomKey(), ...how }, null);
    void this.link.enter();
  }

  giveUp(): void {
    this.hold(null, null);
  }

  close(): void {
    clearTimeout(this.retry);
    this.link.close();
  }

  private hold(ticket: Ticket | null, problem: Failure | null): void {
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
    if (this.ticket?.key !== ticket.key) return false; // they gave up meanwhile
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
      this.changed();
    }
    if (ticket.token) return this.link.request("join", { room, token: ticket.token });
    return this.link.request("join", { room, name, key, only_watch: ticket.onlyWatch });
  }

  private refused(ticket: Ticket, error: Failure): void {
    const keepsToken = ticket.token && ["room_full", "room_unreadable"].includes(error.code);
    if (keepsToken || PASSING.includes(error.code)) {
      this.problem = error;
      this.retry = setTimeout(() => void this.link.enter(), ASK_AGAIN_MS);
    } else if (error.code === "bad_token") {
      this.hold(null, { code: ticket.claiming ? "claim_refused" : "seat_moved", params: {} });
    } else if (error.code === "seat_gone") {
      this.hold(null, error.params.removed ? { code: "removed", params: {} } : null);
    } else {
      this.hold(null, error);
    }
  }

  private noticeEviction(): void {
    if (!this.inside) return;
    const status = this.link.view?.you?.status;
    if (!status) this.hold(null, { code: "seat_moved", params: {} });
    else if (status === "removed") this.hold(null, { code: "removed", params: {} });
    else if (status === "left") this.hold(null, null);
  }
}
