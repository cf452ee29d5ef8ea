/** Which room this screen shows, and whether it has the host's powers there. */

import {
  onStoredElsewhere,
  randomKey,
  readStored,
  writeStored,
} from "../common_ui/browser/storage";
import { OFFLINE } from "../common_ui/hub/connection";
import { createRoom, hostToken, isRoomGone, RoomEntry, setHostToken } from "../common_ui/hub/entry";
import { explain, type Failure, notice } from "../common_ui/hub/failure";
import { browserLanguage, t } from "../common_ui/strings/i18n";
import { isPlaying, isStale, type View } from "../common_ui/view/view";

/** The start page adds this to a room's address, to ask for the host's powers on arrival. */
export const TAKE_OVER = "#host";

/** This screen's request for the host's powers. It has a `code` once the hub has it. */
interface Claim {
  key: string;
  code?: string;
  cancelled?: boolean;
}

/** A game from an earlier evening, which this browser offers beside its new lobby. */
export interface Unfinished {
  room: string;
  round: number;
  rounds: number;
  players: number;
  /** The room that took its place, once that is open. */
  lobby?: string;
}

export const explainOnTv = (failure: Failure): string =>
  failure.code === "room_locked" ? t("tv.locked") : explain(failure);

export class RoomSession extends RoomEntry {
  /** While it is true, the view is of an earlier evening's room, and must not be shown. */
  leavingStaleRoom = false;
  /** Whether the hub last let this screen in as a host. */
  private host = false;
  private room: string | null;
  /** Whether the address named a room. If so, a missing room is an error, and none is opened. */
  private named: boolean;
  private claim: Claim | null;

  constructor(code: string) {
    super();
    // When the code is hidden from the address bar, the history entry keeps it over a reload.
    this.room = code || history.state?.room || readStored<string | null>("hosted", null);
    this.named = code !== "";
    this.claim = location.hash === TAKE_OVER ? { key: randomKey() } : null;
    onStoredElsewhere("hosted", () => this.followOtherTab());
  }

  get unfinished(): Unfinished | null {
    const game = readStored<Unfinished | null>("unfinished", null);
    return game?.lobby === this.room ? game : null;
  }

  /** This screen has asked for the host's powers, and has no answer yet. */
  get asking(): boolean {
    return !!this.claim && !this.claim.cancelled;
  }

  get claimCode(): string | undefined {
    return this.claim?.code;
  }

  askToHost(): void {
    if (!this.asking) this.claim = { key: randomKey() };
    void this.connection.reenter();
  }

  cancelClaim(): void {
    if (this.claim) this.claim.cancelled = true;
    void this.connection.reenter();
  }

  newRoom(): void {
    this.forgetUnfinished();
    // The hub handles a socket's events in order, so the old room is told before it is left.
    if (this.host) void this.sayGoodbye();
    writeStored("hosted", null);
    this.goTo(null);
  }

  async goOnWith({ room }: Unfinished): Promise<void> {
    await this.sayGoodbye();
    const watched = await this.connection.request("watch", { room, token: hostToken(room) });
    if (watched.ok) {
      // Any action makes it tonight's room again, and this one also ends a pause.
      await this.connection.request("act", { type: "resume" });
    } else if (watched.error.code !== OFFLINE) {
      notice.show(t("tv.unfinished.gone"));
      this.forgetUnfinished();
    }
    this.goTo(watched.ok ? room : this.room);
  }

  forgetUnfinished(): void {
    writeStored("unfinished", null);
    this.notify();
  }

  protected async attempt(): Promise<Failure | null> {
    const problem = await (this.room ? this.open(this.room) : this.create());
    if (problem?.code !== OFFLINE) this.leavingStaleRoom = false;
    return problem;
  }

  protected shouldRetry(): boolean {
    return this.problem ? this.problem.code !== "no_such_room" : this.claim !== null;
  }

  protected onChange(): void {
    this.showAddress();
    this.followOtherTab();
    this.notify();
  }

  private async sayGoodbye(): Promise<Failure | null> {
    const reply = await this.connection.request("act", { type: "host_leaves" });
    return reply.ok ? null : reply.error;
  }

  private goTo(room: string | null): void {
    this.room = room;
    this.claim = null;
    void this.connection.reenter();
  }

  /** A browser's tabs are one host, so when one has gone on to another room, the rest go too. */
  private followOtherTab(): void {
    const { view } = this.connection;
    const hosted = readStored<string | null>("hosted", null);
    const isLeft = this.host && view?.room === this.room && view?.host_left;
    if (isLeft && hosted && hosted !== this.room && !this.leavingStaleRoom) this.goTo(hosted);
  }

  /** Goes on to the room that another tab has opened since, or else to a new one. */
  private async leaveStaleRoom(view: View): Promise<Failure | null> {
    this.leavingStaleRoom = true;
    const failure = await this.sayGoodbye();
    if (failure?.code === "only_shared_room") {
      // A screen that came through the tunnel can open no other room.
      this.setHost(true);
      return null;
    }
    if (failure) return failure;
    const { room, round, rounds, players } = view;
    const hosted = readStored<string | null>("hosted", null);
    this.named = false;
    this.room = hosted === room ? null : hosted;
    if (this.room) return this.open(this.room);
    const game: Unfinished = { room, round, rounds, players: players.length };
    writeStored("unfinished", isPlaying(view) ? game : null);
    return this.create();
  }

  private async create(): Promise<Failure | null> {
    const replacesRoom = this.connection.view !== null && !this.leavingStaleRoom;
    const wish = { language: browserLanguage() };
    const reply = await createRoom(this.connection, wish, { key: "creating", room: "hosted" });
    if (!reply.ok) return reply.error;
    this.room = reply.room;
    const game = readStored<Unfinished | null>("unfinished", null);
    if (game && !game.lobby) writeStored("unfinished", { ...game, lobby: reply.room });
    this.setHost(true);
    if (replacesRoom) notice.show(t("tv.newRoom.opened"));
    return null;
  }

  private async open(room: string): Promise<Failure | null> {
    const token = hostToken(room) ?? (await this.sendClaim(room));
    if (token && this.claim?.cancelled)
      await this.connection.request("withdraw_claim", { room, token });
    const reply = await this.connection.request("watch", { room, token });
    if (reply.ok) {
      // The hub sends the view before its answer.
      const { view } = this.connection;
      if (reply.host && view && isStale(view)) return this.leaveStaleRoom(view);
      this.setHost(reply.host);
      return null;
    }
    const { code, params } = reply.error;
    if (code === "claim_pending") {
      this.claim = { key: randomKey(), ...this.claim, code: String(params.code) };
      return this.watchWithoutPowers(room);
    }
    if (code === "bad_token") return this.forgetToken(room);
    return isRoomGone(reply.error) && !this.named ? this.create() : reply.error;
  }

  private forgetToken(room: string): Promise<Failure | null> {
    setHostToken(room, null);
    // The token was left from an earlier visit, and the present request has not been sent yet.
    if (this.asking && !this.claimCode) return this.open(room);
    if (this.asking) notice.show(t("error.claim_refused"));
    else if (this.host) notice.show(t("tv.powersEnded"));
    // The room that this browser last hosted has expired, and strangers now have its code.
    else if (!this.named && !this.claim) return this.create();
    this.claim = null;
    return this.watchWithoutPowers(room);
  }

  private async watchWithoutPowers(room: string): Promise<Failure | null> {
    this.setHost(false);
    const reply = await this.connection.request("watch", { room });
    return reply.ok ? null : reply.error;
  }

  /** Returns the token that will be a host's if the request is allowed. */
  private async sendClaim(room: string): Promise<string | null> {
    if (this.claim?.cancelled) this.claim = null;
    const { claim } = this;
    if (!claim) return null;
    const reply = await this.connection.request("claim", { room, key: claim.key });
    if (reply.ok) {
      claim.code = reply.code;
      setHostToken(room, reply.token);
      return reply.token;
    }
    if (reply.error.code !== OFFLINE) {
      this.claim = null;
      // A locked room that cannot even be watched says so on the whole screen.
      if (this.connection.view) notice.show(explainOnTv(reply.error));
    }
    return null;
  }

  private setHost(host: boolean): void {
    this.host = host;
    if (!host) return;
    this.claim = null;
    writeStored("hosted", this.room);
  }

  private showAddress(): void {
    const { view } = this.connection;
    if (!view) return;
    const path = view.options.hide_code ? "/tv" : `/tv/${view.room}`;
    const shown = location.pathname + location.hash;
    if (shown !== path || history.state?.room !== view.room) {
      history.replaceState({ room: view.room }, "", path);
    }
  }
}
