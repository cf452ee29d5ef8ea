/** All the seats on this phone. Most phones hold one; a child without a phone shares another's. */

import { explain, notice } from "../common_ui/failure";
import { Signal } from "../common_ui/signal";
import { recall, remember } from "../common_ui/storage";
import { isMyMove } from "./playing";
import { Seat, type Ticket } from "./seat";

export class Seats extends Signal {
  all: Seat[];
  /** Who said that the phone is in their hands. It lasts only as long as their move does. */
  private holder: Seat | null = null;
  private guest: Seat | null = null;
  private stored = "";

  constructor(readonly room: string) {
    super();
    const tickets = recall<Ticket[]>(`seats.${room}`, []);
    this.all = (tickets.length ? tickets : [null]).map((ticket) => this.newSeat(ticket));
  }

  get inside(): Seat[] {
    return this.all.filter((seat) => seat.view);
  }

  get shared(): boolean {
    return this.all.length > 1;
  }

  /** A seat that is still at the door, if it is the one to show. */
  get atDoor(): Seat | undefined {
    if (this.guest && !this.guest.view) return this.guest;
    return this.inside.length ? undefined : this.all[0];
  }

  /** The seat that must be handed the phone before its move is shown. */
  get toPassTo(): Seat | undefined {
    return this.shared && !this.holder ? this.inside.find(hasPrivateMove) : undefined;
  }

  /** Between moves a shared phone may be in anyone's hands, so it is never the giver's then. */
  get shown(): Seat | undefined {
    const { inside } = this;
    const notGiver = inside.filter((seat) => seat.view?.giver !== seat.view?.you.id);
    return (
      this.holder ?? this.holding(inside[0]?.view?.captain, notGiver) ?? notGiver[0] ?? inside[0]
    );
  }

  /** This phone's seat for that player, if it has one. */
  holding(player: string | null | undefined, among = this.inside): Seat | undefined {
    return among.find((seat) => seat.view?.you.id === player);
  }

  handTo(seat: Seat): void {
    this.holder = seat;
    this.notify();
  }

  addPlayer(): void {
    this.guest = this.newSeat(null);
    this.all.push(this.guest);
    this.notify();
  }

  drop(seat: Seat): void {
    seat.close();
    this.all = this.all.filter((other) => other !== seat);
    if (this.guest === seat) this.guest = null;
    this.update();
  }

  private newSeat(ticket: Ticket | null): Seat {
    return new Seat(this.room, ticket, () => this.all && this.update());
  }

  private update(): void {
    if (this.guest?.view) this.guest = null;
    if (this.holder && !hasPrivateMove(this.holder)) this.holder = null;
    const gone = this.all.find((seat) => !seat.ticket && seat !== this.guest);
    if (gone && this.shared) {
      if (gone.problem) notice.show(explain(gone.problem));
      this.drop(gone);
      return;
    }
    const tickets = this.all.map((seat) => seat.ticket).filter(Boolean);
    if (JSON.stringify(tickets) !== this.stored) remember(`seats.${this.room}`, tickets);
    this.stored = JSON.stringify(tickets);
    this.notify();
  }
}

function hasPrivateMove({ view }: Seat): boolean {
  return !!view && view.phase !== "reveal" && !view.paused && isMyMove(view);
}
