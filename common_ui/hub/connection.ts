/** One socket to the hub. It reconnects by itself, and sends each action until it is answered. */

import type { Socket } from "socket.io-client";
import { Signal } from "../browser/signal";
import { randomKey } from "../browser/storage";
import type * as wire from "../protocol";
import type { View } from "../view/view";
import { explain, notice, type Reply } from "./failure";
import { openSocket } from "./socket";
import { reloadIfUpgraded, unansweredMoves } from "./upgrade";

interface PendingAction {
  json: string;
  action: wire.Action;
  at: number;
  reply: Promise<Reply<wire.Acted>>;
  settle: (reply: Reply<wire.Acted>) => void;
}

/** A view, and the connection on which its owner's actions are sent. */
export interface RoomProps {
  connection: Connection;
  view: View;
}

export const OFFLINE = "offline";
const PROBE_MS = 400;
const DOUBLE_TAP_MS = 600;
const SHOW_OFFLINE_AFTER_MS = 700;

export class Connection extends Signal {
  view: View | null = null;
  /** The cell that each guesser is considering, by their id. */
  aims: Record<string, string> = {};
  /** How many are being waited for. In a crowd, a phone is told this more often than its view. */
  waiting = 0;
  speech: wire.Speech | null = null;
  voice: wire.Voice | null = null;
  /** The room's tunnel to the internet. The hub says nothing of one that was never opened. */
  internet: wire.Internet | null = null;
  offline = false;
  /** Why the hub hung up, if it did so on purpose. */
  goodbye: wire.Goodbye | null = null;

  private readonly socket: Socket;
  private clockOffset = 0;
  private lowestVersion = 0;
  private inRoom = false;
  private offlineTimer?: ReturnType<typeof setTimeout>;
  // Unanswered actions wait here. Socket.IO's own queue would send them on reconnecting, before the
  // socket has rejoined its room.
  private outbox: PendingAction[] = [];
  private lastSent: PendingAction | null = null;

  /** `enterRoom` runs each time the socket connects, and returns whether it got into its room. */
  constructor(private readonly enterRoom: () => Promise<boolean>) {
    super();
    this.socket = openSocket();
    this.socket.on("connect", () => {
      // The hub has been out of reach, and may have been upgraded meanwhile.
      if (this.offline || this.view) void reloadIfUpgraded();
      this.lowestVersion = 0;
      this.goodbye = this.internet = null;
      this.setOffline(false);
      void this.reenter();
    });
    this.socket.on("disconnect", (reason) => {
      this.inRoom = false;
      this.speech = this.voice = null;
      this.setOffline(true);
      if (reason === "io server disconnect") this.socket.connect();
    });
    this.socket.on("view", (view: View) => this.receive(view));
    this.on("aim", ({ player, cell }) => this.set({ aims: { ...this.aims, [player]: cell } }));
    this.on("progress", ({ step, waiting, hearts, players }) => {
      const { view } = this;
      if (view?.step !== step) return;
      const isSame = !players && hearts === view.hearts;
      this.set({
        waiting,
        view: isSame ? view : { ...view, hearts, waiting: players ?? view.waiting },
      });
    });
    for (const status of ["voice", "speech", "internet", "goodbye"] as const) {
      this.on(status, (message) => this.set({ [status]: message }));
    }
    this.setOffline(true);
    document.addEventListener("visibilitychange", this.probe);
    window.addEventListener("online", this.probe);
  }

  /** The time on the hub's clock. A phone's own clock may be wrong by minutes. */
  now(): number {
    return Date.now() + this.clockOffset;
  }

  get busy(): boolean {
    return this.outbox.length > 0;
  }

  /** Runs `enterRoom` again. If the socket gets in, the unanswered actions are sent. */
  async reenter(): Promise<void> {
    this.inRoom = await this.enterRoom();
    if (this.inRoom) for (const pending of this.outbox) void this.deliver(pending);
    this.notify();
  }

  async request<E extends keyof wire.Requests>(
    event: E,
    message: wire.Requests[E][0],
  ): Promise<Reply<wire.Requests[E][1]>> {
    try {
      if (this.socket.connected) return await this.socket.emitWithAck(event as string, message);
    } catch {
      // The socket closed before the answer came.
    }
    return { ok: false, error: { code: OFFLINE, params: {} } };
  }

  /** Sends an action until it is answered. Its `id` and `step` make resending harmless. */
  send(action: wire.Action): Promise<Reply<wire.Acted>> {
    const json = JSON.stringify(action);
    const last = this.lastSent;
    // Ignore the second tap of a double tap. It can come after the next view, and then its `step`
    // would be valid.
    if (
      last?.json === json &&
      (Date.now() - last.at < DOUBLE_TAP_MS || this.outbox.includes(last))
    ) {
      return last.reply;
    }
    let settle: PendingAction["settle"] = () => {};
    const reply = new Promise<Reply<wire.Acted>>((resolve) => {
      settle = resolve;
    });
    const stamped = { ...action, id: randomKey(), step: this.view?.step };
    const pending = { json, action: stamped, at: Date.now(), reply, settle };
    this.lastSent = pending;
    this.outbox.push(pending);
    unansweredMoves.add(pending);
    if (this.inRoom) void this.deliver(pending);
    this.notify();
    return reply;
  }

  /** Like `send`, but shows a refusal as a notice. */
  act(action: wire.Action): void {
    void this.send(action).then((reply) => reply.ok || notice.show(explain(reply.error)));
  }

  /** Returns a function that stops listening. */
  on<E extends keyof wire.Pushes>(
    event: E,
    listener: (message: wire.Pushes[E]) => void,
  ): () => void {
    this.socket.on(event as string, listener);
    return () => this.socket.off(event as string, listener);
  }

  sendAim(aim: wire.Aim): void {
    if (this.inRoom) this.socket.emit("aim", aim);
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.probe);
    window.removeEventListener("online", this.probe);
    this.socket.off().disconnect();
    clearTimeout(this.offlineTimer);
  }

  private set(changes: Partial<Connection>): void {
    Object.assign(this, changes);
    this.notify();
  }

  private async deliver(pending: PendingAction): Promise<void> {
    const reply = await this.request("act", pending.action);
    if (!reply.ok && reply.error.code === OFFLINE) return;
    this.outbox = this.outbox.filter((other) => other !== pending);
    unansweredMoves.delete(pending);
    if (!reply.ok && this.lastSent === pending) this.lastSent = null;
    pending.settle(reply);
    this.notify();
  }

  private receive(view: View): void {
    if (view.room === this.view?.room && view.version < this.lowestVersion) return;
    if (view.step !== this.view?.step) this.aims = {};
    this.waiting = view.waiting.length;
    this.lowestVersion = view.version;
    this.clockOffset = view.now - Date.now();
    this.view = view;
    this.notify();
  }

  /** After a phone has been locked, its socket can seem open although it is dead. So test it. */
  private readonly probe = (): void => {
    if (document.hidden) return;
    const { id } = this.socket;
    const reconnect = (): void => {
      if (this.socket.id === id) this.socket.disconnect().connect();
    };
    if (!this.socket.connected) reconnect();
    else this.socket.timeout(PROBE_MS).emitWithAck("probe", {}).catch(reconnect);
  };

  /** Going offline is shown only after a delay, so that a brief drop does not flash a banner. */
  private setOffline(offline: boolean): void {
    clearTimeout(this.offlineTimer);
    if (offline) this.offlineTimer = setTimeout(() => this.set({ offline }), SHOW_OFFLINE_AFTER_MS);
    else this.set({ offline });
  }
}
