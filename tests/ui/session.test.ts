import assert from "node:assert/strict";
import { test } from "node:test";
import { notice } from "../../common_ui/hub/failure";
import { t } from "../../common_ui/strings/i18n";
import { RoomSession, TAKE_OVER } from "../../host_ui/session";
import { newestSocket, ROOM, store, stored, viewWith, wait } from "./fakeBrowser";
import type { FakeSocket } from "./fakeSocket";

const TOKEN = `huecue.host.${ROOM}`;

async function opened(codeInAddress = ""): Promise<[RoomSession, FakeSocket]> {
  const session = new RoomSession(codeInAddress);
  await newestSocket().accept();
  return [session, newestSocket()];
}

function hostedBefore(): void {
  store("huecue.hosted", ROOM);
  store(TOKEN, "old");
}

async function hosting(): Promise<[RoomSession, FakeSocket]> {
  hostedBefore();
  const [session, socket] = await opened();
  await socket.push("view", viewWith());
  assert.deepEqual(await socket.answer("watch", { host: true }), { room: ROOM, token: "old" });
  return [session, socket];
}

/** Answers a claim, and then the two tries that leave the screen watching while it waits. */
async function leaveWaiting(socket: FakeSocket): Promise<void> {
  await socket.answer("claim", { token: "new", code: "42" });
  await socket.refuse("watch", "claim_pending", { code: "42" });
  assert.deepEqual(await socket.answer("watch", { host: false }), { room: ROOM });
}

async function asking(): Promise<[RoomSession, FakeSocket]> {
  location.hash = TAKE_OVER;
  const [session, socket] = await opened(ROOM);
  await leaveWaiting(socket);
  assert.deepEqual([session.asking, session.claimCode], [true, "42"]);
  return [session, socket];
}

test("a new screen creates one room, even if the first answer is lost", async () => {
  const [, socket] = await opened();
  const key = stored("huecue.creating");
  await socket.drop();
  await socket.accept();
  assert.equal((await socket.answer("create", { room: ROOM, token: "new" })).key, key);
  const kept = [TOKEN, "huecue.hosted", "huecue.creating"].map(stored);
  assert.deepEqual(kept, ["new", ROOM, null]);
});

for (const code of ["no_such_room", "room_unreadable", "bad_token"]) {
  test(`the room last hosted is replaced after ${code}`, async () => {
    hostedBefore();
    const [, socket] = await opened();
    await socket.refuse("watch", code);
    assert.deepEqual(socket.unanswered, ["create"]);
  });
}

test("a missing room that the address names is an error, and is not tried again", async () => {
  const [session, socket] = await opened(ROOM);
  await socket.refuse("watch", "no_such_room");
  await wait(5000);
  assert.deepEqual([session.problem?.code, socket.unanswered], ["no_such_room", []]);
});

test("a locked room is tried until it opens", async () => {
  const [session, socket] = await opened(ROOM);
  await socket.refuse("watch", "room_locked");
  assert.equal(session.problem?.code, "room_locked");
  await wait(1000);
  await socket.answer("watch", { host: false });
  assert.deepEqual([session.problem, stored("huecue.hosted")], [null, null]);
});

test("a request for the host's powers is tried until it is allowed", async () => {
  const [session, socket] = await asking();
  await wait(1000);
  assert.equal((await socket.answer("watch", { host: true })).token, "new");
  await wait(5000);
  assert.deepEqual([session.asking, stored("huecue.hosted"), socket.unanswered], [false, ROOM, []]);
});

test("a refused request says so, and the screen goes on watching", async () => {
  const [session, socket] = await asking();
  await wait(1000);
  await socket.refuse("watch", "bad_token");
  await socket.answer("watch", { host: false });
  assert.equal(notice.text, t("error.claim_refused"));
  assert.deepEqual([session.asking, session.problem, stored(TOKEN)], [false, null, null]);
});

test("a cancelled request is withdrawn, with no word of a refusal", async () => {
  const [session, socket] = await asking();
  session.cancelClaim();
  assert.deepEqual(await socket.answer("withdraw_claim"), { room: ROOM, token: "new" });
  await socket.refuse("watch", "bad_token");
  await socket.answer("watch", { host: false });
  assert.deepEqual([session.asking, notice.text], [false, null]);
});

test("a dead token from an earlier visit does not stop a new request", async () => {
  store(TOKEN, "dead");
  location.hash = TAKE_OVER;
  const [session, socket] = await opened(ROOM);
  await socket.refuse("watch", "bad_token");
  await leaveWaiting(socket);
  assert.deepEqual([session.asking, notice.text], [true, null]);
});

test("a screen whose powers were ended says so, and stays in the room", async () => {
  const [, socket] = await hosting();
  await socket.drop("io server disconnect");
  await socket.accept();
  await socket.refuse("watch", "bad_token");
  assert.deepEqual(await socket.answer("watch", { host: false }), { room: ROOM });
  assert.equal(notice.text, t("tv.powersEnded"));
});

test("the old room is told before a new one is opened", async () => {
  const [session, socket] = await hosting();
  session.newRoom();
  assert.deepEqual(await socket.answer("act"), { type: "host_leaves" });
  await socket.answer("create", { room: "BCDF", token: "new" });
  assert.deepEqual([stored("huecue.hosted"), notice.text], ["BCDF", t("tv.newRoom.opened")]);
});

test("a hidden code leaves the address, and a reload still finds the room", async () => {
  const [, socket] = await hosting();
  assert.equal(location.pathname, `/tv/${ROOM}`);
  await socket.push("view", viewWith({ options: { hide_code: true } }));
  assert.equal(location.pathname, "/tv");
  store("huecue.hosted", "BCDF"); // Another tab has opened a room since.
  const [, reloaded] = await opened();
  assert.equal((await reloaded.answer("watch", { host: true })).room, ROOM);
});
