import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../../common_ui/hub/connection";
import { notice } from "../../common_ui/hub/failure";
import { t } from "../../common_ui/strings/i18n";
import { newestSocket, viewWith, wait } from "./fakeBrowser";
import type { FakeSocket } from "./fakeSocket";

const GUESS = { type: "guess", cell: "C3" } as const;

async function inRoom(): Promise<[Connection, FakeSocket]> {
  const connection: Connection = new Connection(
    async () => (await connection.request("watch", { room: "KXQP" })).ok,
  );
  const socket = newestSocket();
  await socket.accept();
  await socket.answer("watch");
  await socket.push("view", viewWith({ version: 5, step: 7 }));
  return [connection, socket];
}

test("an action made offline waits until the socket is back in its room", async () => {
  const [connection, socket] = await inRoom();
  await socket.drop();
  const reply = connection.send(GUESS);
  await socket.accept();
  assert.deepEqual(socket.unanswered, ["watch"]);
  assert.ok(connection.busy);
  await socket.answer("watch");
  await socket.answer("act", { version: 6 });
  assert.deepEqual(await reply, { ok: true, version: 6 });
  assert.ok(!connection.busy);
});

test("an action is resent with its first id and step, whatever view came meanwhile", async () => {
  const [connection, socket] = await inRoom();
  connection.act(GUESS);
  const first = await socket.refuse("act", "offline");
  await socket.drop();
  await socket.accept();
  await socket.push("view", viewWith({ version: 9, step: 12 }));
  await socket.answer("watch");
  assert.deepEqual(await socket.answer("act"), first);
  assert.equal(first.step, 7);
  assert.match(String(first.id), /^[0-9a-f]{32}$/);
});

test("an action is not sent on a socket that its room refused", async () => {
  const [connection, socket] = await inRoom();
  await socket.drop();
  connection.act(GUESS);
  await socket.accept();
  await socket.refuse("watch", "room_full");
  assert.deepEqual(socket.unanswered, []);
});

test("a double tap is one action, and a later repeat is another", async () => {
  const [connection, socket] = await inRoom();
  connection.act({ type: "skip_turn" });
  await socket.answer("act");
  await wait(250);
  connection.act({ type: "skip_turn" });
  assert.deepEqual(socket.unanswered, []);
  await wait(1000);
  connection.act({ type: "skip_turn" });
  await wait(5000);
  connection.act({ type: "skip_turn" }); // It still has no answer, so this is impatience.
  assert.deepEqual(socket.unanswered, ["act"]);
});

test("a refusal is shown for a while, and the action can be tried again at once", async () => {
  const [connection, socket] = await inRoom();
  connection.act(GUESS);
  await socket.refuse("act", "cell_taken", { cell: "C3" });
  assert.equal(notice.text, t("error.cell_taken", { cell: "C3" }));
  connection.act(GUESS);
  assert.deepEqual(socket.unanswered, ["act"]);
  await wait(10_000);
  assert.equal(notice.text, null);
});

test("an older view is dropped, except from another room or after reconnecting", async () => {
  const [connection, socket] = await inRoom();
  await socket.push("view", viewWith({ version: 4 }));
  assert.equal(connection.view?.version, 5);
  await socket.drop();
  await socket.accept();
  await socket.push("view", viewWith({ version: 4 }));
  assert.equal(connection.view?.version, 4);
  await socket.push("view", viewWith({ version: 1, room: "BCDF" }));
  assert.equal(connection.view?.room, "BCDF");
});

test("the hub's clock is followed, however wrong the phone's is", async () => {
  const [connection, socket] = await inRoom();
  await socket.push("view", viewWith({ version: 6, now: 42_000 }));
  await wait(500);
  assert.equal(connection.now(), 42_500);
});

test("the cell being considered lasts until the next step", async () => {
  const [connection, socket] = await inRoom();
  await socket.push("aim", { player: "budi", cell: "C3" });
  await socket.push("view", viewWith({ version: 6, step: 7 }));
  assert.equal(connection.aims.budi, "C3");
  await socket.push("view", viewWith({ version: 7, step: 8 }));
  assert.deepEqual(connection.aims, {});
});

test("a cell considered while offline is never sent", async () => {
  const [connection, socket] = await inRoom();
  connection.sendAim({ cell: "A1" });
  await socket.drop();
  connection.sendAim({ cell: "B2" });
  assert.deepEqual(socket.emitted, [["aim", { cell: "A1" }]]);
});

test("only a drop that lasts is shown as offline", async () => {
  const [connection, socket] = await inRoom();
  await socket.drop();
  await wait(300);
  assert.equal(connection.offline, false);
  await socket.accept();
  await wait(5000);
  assert.equal(connection.offline, false);
  await socket.drop();
  await wait(1000);
  assert.equal(connection.offline, true);
  await socket.accept();
  assert.equal(connection.offline, false);
});

test("it reconnects when the hub hangs up, but not once it is closed", async () => {
  const [connection, socket] = await inRoom();
  await socket.drop("io server disconnect");
  assert.ok(socket.active);
  connection.close();
  window.dispatchEvent(new Event("online"));
  assert.ok(!socket.active);
});

test("on waking, a socket is kept if it answers and replaced if it does not", async () => {
  const [, socket] = await inRoom();
  document.dispatchEvent(new Event("visibilitychange"));
  await socket.answer("probe");
  await wait(1000);
  assert.ok(socket.connected);
  document.dispatchEvent(new Event("visibilitychange"));
  await wait(1000);
  assert.deepEqual([socket.connected, socket.active], [false, true]);
});

test("after a timeout, polling and the WebSocket take turns to go first", async () => {
  const [, socket] = await inRoom();
  await socket.push("connect_error", new Error("timeout"));
  assert.deepEqual(socket.io.opts.transports, ["polling", "websocket"]);
  await socket.push("connect_error", new Error("timeout"));
  assert.deepEqual(socket.io.opts.transports, ["websocket", "polling"]);
});

test("where a WebSocket has worked, polling is tried only after a long outage", async () => {
  const [, socket] = await inRoom();
  for (let attempt = 0; attempt < 30; attempt++) {
    assert.deepEqual(socket.io.opts.transports, ["websocket"]);
    await socket.push("connect_error", new Error("websocket error"));
  }
  assert.deepEqual(socket.io.opts.transports, ["websocket", "polling"]);
});
