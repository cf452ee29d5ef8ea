/** All the seats on this phone. Most phones hold one; a child without a phone shares another's. */

import { Signal } from "../../common_ui/browser/signal";
import { onStoredElsewhere, readStored, writeStored } from "../../common_ui/browser/storage";
import type { Connection, RoomProps } from "../../common_ui/hub/connection";
import { explain, notice } from "../../common_ui/hub/failure";
import type { Action } from "../../common_ui/protocol";
import { can } from "../../common_ui/view/view";
import { HostEntry, ownRoom } from "./hosting";
import { isGiver, isMyMove, Seat, type SeatProps, type SeatView } from "./seat";
import { setRemovedName, storedTickets, type Ticket } from "./tickets";

export class Seats extends Signal {
  all: Seat[];
  /** It is null unless this phone opened the room. */
  readonly host: Connection | null;
  /** The seat whose player has said that they hold the phone, until their move ends. */
  private holder: Seat | null = null;
  /** True once the phone has been shared, until its one remaining player says they hold it. */
  private passedAround = false;
  /** The seat that "Add a player" made, until it has got in. */
  private newcomer: Seat | null = null;

  constructor(readonly room: string) {
    super();
    const tickets = storedTickets(room);
    this.all = (tickets.length ? tickets : [null]).map((ticket) => this.newSeat(ticket));
    this.followOtherTabs();
    for (const key of ["seats", "shared"]) onStoredElsewhere(`${key}.${room}`, () => this.update());
    const own = ownRoom();
    this.host = own?.room === room ? new HostEntry(own).connection : null;
    this.host?.subscribe(() => this.notify());
  }

  get joined(): Seat[] {
    return this.all.filter((seat) => seat.view);
  }

  get ids(): string[] {
    return this.joined.map((seat) => seat.view?.you.id ?? "");
  }

  get shared(): boolean {
    return this.all.length > 1;
  }

  /** The seat whose join screen is shown. One that cannot get back in does not block the rest. */
  get joining(): Seat | undefined {
    const keptOut = (seat: Seat): boolean =>
      !!seat.problem && seat !== this.newcomer && !seat.ticket?.claiming && this.joined.length > 0;
    return this.all.find((seat) => !seat.view && !keptOut(seat));
  }

  /** The seat whose player must say that they hold the phone before their screen is shown. */
  get toPassTo(): Seat | undefined {
    if (!this.passedAround || this.holder) return undefined;
    const mover = this.shared ? this.joined.find(hasPrivateMove) : undefined;
    return mover ?? (this.shown && isGiving(this.shown) ? this.shown : undefined);
  }

  /**
   * The seat whose screen is shown. Between moves anyone may hold a shared phone, so the giver's
   * seat is the last choice, and a watcher's the one before.
   */
  get shown(): Seat | undefined {
    const { joined } = this;
    const notGiver = joined.filter(({ view }) => view && !isGiver(view));
    const captain = notGiver.find(({ view }) => view?.captain === view?.you.id);
    const player = notGiver.find(({ view }) => view?.you.status === "seated");
    return this.holder ?? captain ?? player ?? notGiver[0] ?? joined[0];
  }

  /** Whether the phone is known to be with the player whose seat is shown. */
  get inOwnersHands(): boolean {
    return !this.passedAround || this.holder !== null;
  }

  /** The view to draw. It holds a player's secrets only while that player holds the phone. */
  get shownView(): SeatView | null {
    const view = this.shown?.view ?? null;
    if (!view || this.inOwnersHands) return view;
    const { locked, cue, proposals, ...you } = view.you;
    return { ...view, you: { ...you, card: null, target: null, hidden_guess: null } };
  }

  /** The first seat here that may send the action, without its secrets, or else the host. */
  whoCan(type: Action["type"]): RoomProps | undefined {
    for (const { connection, view } of this.all) {
      if (view && can(view, type)) return { connection, view: { ...view, you: null } };
    }
    return this.asHost && can(this.asHost.view, type) ? this.asHost : undefined;
  }

  /** Every seat here that may send one of these actions, with its secrets. */
  allWhoCan(...types: Action["type"][]): SeatProps[] {
    return this.all
      .map(({ connection, view }) => view && { connection, view })
      .filter((seat): seat is SeatProps => !!seat && types.some((type) => can(seat.view, type)));
  }

  get asHost(): RoomProps | undefined {
    const { host } = this;
    return host?.view ? { connection: host, view: host.view } : undefined;
  }

  handTo(seat: Seat): void {
    this.holder = seat;
    this.update();
  }

  addPlayer(): void {
    this.newcomer = this.newSeat(null);
    this.all.push(this.newcomer);
    this.holder = null;
    this.setPassedAround(true);
    this.notify();
  }

  drop(seat: Seat): void {
    seat.close();
    this.all = this.all.filter((other) => other !== seat);
    if (this.newcomer === seat) this.newcomer = null;
    if (this.holder === seat) this.holder = null;
    this.update();
  }

  private newSeat(ticket: Ticket | null): Seat {
    const seat = new Seat(this.room, ticket);
    seat.subscribe(() => this.update());
    return seat;
  }

  private setPassedAround(passedAround: boolean): void {
    if (passedAround !== this.passedAround) writeStored(`shared.${this.room}`, passedAround);
    this.passedAround = passedAround;
  }

  /** It is the phone that is shared, so a tab takes on the seats that its other tabs have added. */
  private followOtherTabs(): void {
    const keys = this.all.map(({ ticket }) => ticket?.key);
    const added = storedTickets(this.room).filter(
      ({ key, token, claiming }) => token && !claiming && !keys.includes(key),
    );
    // A tab that still asks for a name shows no secret, and may be about to take one of them.
    if (added.length && this.joined.length) {
      this.all.push(...added.map((ticket) => this.newSeat(ticket)));
      this.holder = null;
    }
    if (this.shared || readStored(`shared.${this.room}`, false)) this.setPassedAround(true);
  }

  private update(): void {
    this.followOtherTabs();
    if (this.newcomer?.view) this.newcomer = null;
    if (this.holder && !this.shared) this.setPassedAround(false);
    // If only one seat is in the room, its player keeps the phone: there is nobody to pass it to.
    const keepsPhone = (seat: Seat): boolean =>
      hasPrivateMove(seat) || (this.joined.length === 1 && isGiving(seat));
    if (this.holder && !keepsPhone(this.holder)) this.holder = null;
    const gone = this.all.find((seat) => !seat.ticket && seat !== this.newcomer);
    if (gone && this.shared) {
      if (gone.problem) notice.show(explain(gone.problem));
      // Only the removal of its last player keeps a phone out.
      setRemovedName(this.room, null);
      this.drop(gone);
    } else {
      this.notify();
    }
  }
}

function hasPrivateMove({ view }: Seat): boolean {
  return !!view && view.phase !== "reveal" && !view.paused && isMyMove(view);
}

function isGiving({ view }: Seat): boolean {
  return !!view && view.phase !== "reveal" && isGiver(view);
}
