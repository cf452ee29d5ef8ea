import assert from "node:assert/strict";
import { test } from "node:test";
import { preferences, setPreferences } from "../../controller_ui/preferences";
import { Seat } from "../../controller_ui/seats/seat";
import { storedTickets, type Ticket } from "../../controller_ui/seats/tickets";
import { newestSocket, ROOM, store, stored, viewWith, wait } from "./fakeBrowser";
import type { FakeSocket } from "./fakeSocket";

const KEY = `huecue.seats.${ROOM}`;
const BUDI = { name: "Budi", key: "k", token: "t" };
const SEATED = { id: "budi", status: "seated" };

async function opened(ticket: Ticket | null): Promise<[Seat, FakeSocket]> {
  if (ticket) store(KEY, [ticket]);
  const seat = new Seat(ROOM, storedTickets(ROOM)[0] ?? null);
  const socket = newestSocket();
  await socket.accept();
  if (!ticket) await socket.answer("watch");
  return [seat, socket];
}

async function seated(): Promise<[Seat, FakeSocket]> {
  const [seat, socket] = await opened(BUDI);
  await socket.push("view", viewWith({ you: SEATED }));
  const sent = await socket.answer("join", { token: "t" });
  assert.deepEqual(sent, { room: ROOM, token: "t", phone: stored("huecue.phone") });
  assert.equal(seat.view?.you.id, "budi");
  return [seat, socket];
}

async function claiming(): Promise<[Seat, FakeSocket]> {
  const [seat, socket] = await opened(null);
  seat.join("Budi", { claiming: true });
  await socket.answer("claim", { token: "t", code: "42" });
  await socket.refuse("join", "claim_pending", { code: "42" });
  return [seat, socket];
}

test("the key is stored before it is sent, so a lost answer leads to the same seat", async () => {
  const [seat, socket] = await opened(null);
  seat.join("Budi");
  const key = seat.ticket?.key;
  assert.deepEqual(stored(KEY), [{ name: "Budi", key }]);
  await socket.drop();
  await socket.accept();
  const sent = await socket.answer("join", { token: "t" });
  assert.deepEqual(sent, {
    room: ROOM,
    name: "Budi",
    key,
    language: "en",
    phone: stored("huecue.phone"),
  });
  assert.deepEqual(stored(KEY), [{ name: "Budi", key, token: "t" }]);
});

test("a refused name is forgotten, and a seat that another tab stored is not", async () => {
  const [seat, socket] = await opened(null);
  store(KEY, [BUDI]);
  seat.join("Sari");
  await socket.refuse("join", "name_taken", { name: "Sari" });
  assert.equal(seat.problem?.code, "name_taken");
  assert.deepEqual(stored(KEY), [BUDI]);
});

for (const code of ["store_failed", "too_fast", "internal", "room_full", "room_unreadable"]) {
  test(`a token is kept and tried again after ${code}`, async () => {
    const [seat, socket] = await opened(BUDI);
    await socket.refuse("join", code);
    assert.equal(seat.problem?.code, code);
    await wait(1000);
    await socket.answer("join", { token: "t" });
    assert.equal(seat.problem, null);
    assert.deepEqual(stored(KEY), [BUDI]);
  });
}

for (const [code, params, told] of [
  ["bad_token", {}, "seat_moved"],
  ["seat_gone", { removed: true }, "removed"],
  ["seat_gone", { removed: false }, undefined],
] as const) {
  test(`a seat lost while away to ${code} is explained as ${told ?? "nothing"}`, async () => {
    const [seat, socket] = await opened(BUDI);
    await socket.refuse("join", code, params);
    assert.equal(seat.problem?.code, told);
    assert.deepEqual(stored(KEY), []);
  });
}

for (const [you, told] of [
  [null, "seat_moved"],
  [{ id: "budi", status: "removed" }, "removed"],
  [{ id: "budi", status: "left" }, undefined],
] as const) {
  test(`a seat lost in play is explained as ${told ?? "nothing"}`, async () => {
    const [seat, socket] = await seated();
    await socket.push("view", viewWith({ you }));
    assert.deepEqual([seat.view, seat.problem?.code, stored(KEY)], [null, told, []]);
  });
}

test("the ticket follows a new name", async () => {
  const [, socket] = await seated();
  await socket.push("view", viewWith({ you: SEATED, players: [{ id: "budi", name: "Bud" }] }));
  assert.deepEqual(stored(KEY), [{ ...BUDI, name: "Bud" }]);
});

test("a number in place of a name leaves the remembered name alone, until one is approved", async () => {
  const [, socket] = await seated();
  setPreferences({ name: "Budi" });
  const called = (name: string, unnamed?: boolean): Promise<void> =>
    socket.push("view", viewWith({ you: SEATED, players: [{ id: "budi", name, unnamed }] }));
  await called("#2", true);
  assert.deepEqual([stored(KEY), preferences.name], [[{ ...BUDI, number: "#2" }], "Budi"]);
  await called("Bud");
  assert.deepEqual([stored(KEY), preferences.name], [[{ ...BUDI, name: "Bud" }], "Bud"]);
});

test("a claim shows its number, and is tried until it is allowed", async () => {
  const [seat, socket] = await claiming();
  assert.equal(seat.problem?.params.code, "42");
  await wait(1000);
  await socket.answer("join", { token: "t" });
  assert.deepEqual(stored(KEY), [{ ...BUDI, key: seat.ticket?.key }]);
});

test("a refused claim says so", async () => {
  const [seat, socket] = await claiming();
  await wait(1000);
  await socket.refuse("join", "bad_token");
  assert.deepEqual([seat.ticket, seat.problem?.code], [null, "claim_refused"]);
});

test("a claim cancelled offline is withdrawn later, with no word of a refusal", async () => {
  const [seat, socket] = await claiming();
  await socket.drop();
  seat.cancelClaim();
  await socket.accept();
  assert.deepEqual(await socket.answer("withdraw_claim"), { room: ROOM, token: "t" });
  await socket.refuse("join", "bad_token");
  assert.deepEqual([seat.ticket, seat.problem, stored(KEY)], [null, null, []]);
});

test("a claim that was allowed just before it was cancelled keeps the seat", async () => {
  const [seat, socket] = await claiming();
  seat.cancelClaim();
  await socket.answer("withdraw_claim");
  await socket.answer("join", { token: "t" });
  assert.deepEqual(stored(KEY), [{ ...BUDI, key: seat.ticket?.key }]);
});
