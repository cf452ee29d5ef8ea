/** Stands in for socket.io-client, which `npm test` aliases to this file. A test plays the hub. */

import assert from "node:assert/strict";

type Message = Record<string, unknown>;
type Listener = (message: unknown) => void;

interface Request {
  event: string;
  message: Message;
  resolve: (reply: unknown) => void;
  reject: (error: Error) => void;
}

/** Every socket that the present test has opened, in order. */
export const sockets: FakeSocket[] = [];

export function io(opts: Message): FakeSocket {
  const manager = { opts, engine: { transport: { name: "websocket" } }, on: () => {} };
  const socket = new FakeSocket(manager);
  sockets.push(socket);
  return socket;
}

/** Lets everything that is waiting on a promise run. */
export const settle = (): Promise<void> => new Promise((done) => setImmediate(done));

export class FakeSocket {
  connected = false;
  id: number | undefined;
  /** Whether the client wants to be connected. */
  active = true;
  /** The events that were sent with no answer expected. */
  emitted: [string, Message][] = [];
  private requests: Request[] = [];
  private listeners: [string, Listener][] = [];
  private connections = 0;

  constructor(readonly io: { opts: Message; engine: { transport: { name: string } } }) {}

  // The client's side

  on(event: string, listener: Listener): this {
    this.listeners.push([event, listener]);
    return this;
  }

  off(_event?: string, listener?: Listener): this {
    this.listeners = this.listeners.filter(([, other]) => listener && other !== listener);
    return this;
  }

  emit(event: string, message: Message): void {
    this.emitted.push([event, message]);
  }

  emitWithAck(event: string, message: Message): Promise<unknown> {
    const sent = JSON.parse(JSON.stringify(message));
    return new Promise((resolve, reject) => {
      this.requests.push({ event, message: sent, resolve, reject });
    });
  }

  timeout(ms: number): Pick<FakeSocket, "emitWithAck"> {
    const expiry = new Promise((_, reject) => setTimeout(() => reject(new Error("timeout")), ms));
    return { emitWithAck: (...given) => Promise.race([this.emitWithAck(...given), expiry]) };
  }

  connect(): this {
    this.active = true;
    return this;
  }

  disconnect(): this {
    void this.drop("io client disconnect");
    return this;
  }

  // The hub's side

  /** The events that are waiting for an answer. */
  get unanswered(): string[] {
    return this.requests.map(({ event }) => event);
  }

  accept(): Promise<void> {
    this.connected = true;
    this.id = ++this.connections;
    return this.push("connect");
  }

  drop(reason = "transport close"): Promise<void> {
    this.connected = false;
    this.id = undefined;
    this.active = !reason.startsWith("io "); // The library reconnects unless one side hung up.
    for (const { reject } of this.requests.splice(0)) reject(new Error("closed"));
    return this.push("disconnect", reason);
  }

  push(event: string, message?: unknown): Promise<void> {
    for (const [name, listener] of this.listeners) if (name === event) listener(message);
    return settle();
  }

  /** Accepts the oldest request, which must be this event, and returns its message. */
  answer(event: string, fields: Message = {}): Promise<Message> {
    return this.reply(event, { ok: true, ...fields });
  }

  refuse(event: string, code: string, params: Message = {}): Promise<Message> {
    return this.reply(event, { ok: false, error: { code, params } });
  }

  private async reply(event: string, reply: Message): Promise<Message> {
    await settle();
    const request = this.requests.shift();
    assert.equal(request?.event, event);
    request.resolve(reply);
    await settle();
    return request.message;
  }
}
