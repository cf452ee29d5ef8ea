/** The little of a browser that the state machines use. Each test gets a new one, and a clock. */

import assert from "node:assert/strict";
import { afterEach, beforeEach, mock } from "node:test";
import { notice } from "../../common_ui/hub/failure";
import acts from "../../common_ui/strings/en/acts.json";
import errors from "../../common_ui/strings/en/errors.json";
import join from "../../common_ui/strings/en/join.json";
import phone from "../../common_ui/strings/en/phone.json";
import presenter from "../../common_ui/strings/en/presenter.json";
import shared from "../../common_ui/strings/en/shared.json";
import tv from "../../common_ui/strings/en/tv.json";
import { loadLanguage } from "../../common_ui/strings/i18n";
import type { View } from "../../common_ui/view/view";
import { type FakeSocket, settle, sockets } from "./fakeSocket";

export const ROOM = "KXQP";

const storage = new Map<string, string>();

beforeEach(async () => {
  mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1_000_000 });
  storage.clear();
  sockets.length = 0;
  Object.assign(globalThis, {
    CATALOGUES: { en: { tags: ["en"], url: "" }, id: { tags: ["id", "in"], url: "" } },
    fetch: async (url: string) =>
      Response.json(
        url === "/api/house-secret"
          ? { house: "from the hub" }
          : { ...acts, ...shared, ...errors, ...join, ...tv, ...phone, ...presenter },
      ),
    window: new EventTarget(),
    document: Object.assign(new EventTarget(), { hidden: false, documentElement: {} }),
    location: { pathname: "/", hash: "" },
    history: {
      state: null,
      replaceState(state: unknown, _title: string, pathname: string): void {
        Object.assign(history, { state });
        Object.assign(location, { pathname, hash: "" });
      },
    },
    localStorage: {
      getItem: (key: string) => storage.get(key) ?? null,
      setItem: (key: string, value: string) => storage.set(key, value),
    },
  });
  await loadLanguage("en");
});

afterEach(() => {
  notice.show(null);
  mock.timers.reset();
});

/** Guests' browsers already hold these keys and values, so the tests spell them out in full. */
export const stored = (key: string): unknown => JSON.parse(storage.get(key) ?? "null");
export const store = (key: string, value: unknown): void =>
  void storage.set(key, JSON.stringify(value));

export function wait(ms: number): Promise<void> {
  mock.timers.tick(ms);
  return settle();
}

export function newestSocket(): FakeSocket {
  const socket = sockets.at(-1);
  assert.ok(socket);
  return socket;
}

/** A view with only the fields that the state machines read. */
export function viewWith(fields: Partial<Record<keyof View, unknown>> = {}): View {
  const players = ["Sari", "Budi", "Chloe"].map((name) => ({ id: name.toLowerCase(), name }));
  const game = { room: ROOM, version: 1, step: 1, now: Date.now(), phase: "guess1", options: {} };
  return {
    ...game,
    mode: "classic",
    players,
    others: [],
    waiting: [],
    you: null,
    actions: [],
    ...fields,
  } as View;
}
