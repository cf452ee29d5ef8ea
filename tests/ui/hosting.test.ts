import assert from "node:assert/strict";
import { test } from "node:test";
import { RoomOpener } from "../../controller_ui/seats/hosting";
import { Seats } from "../../controller_ui/seats/seats";
import { newestSocket, ROOM, store, stored, viewWith } from "./fakeBrowser";
import { sockets } from "./fakeSocket";

/** Loads `/play`, and returns the rooms that it goes on to. */
async function play(): Promise<string[]> {
  const opened: string[] = [];
  new RoomOpener((room) => opened.push(room));
  await newestSocket().accept();
  return opened;
}

function rememberRoom(): void {
  store("huecue.opened", ROOM);
  store(`huecue.host.${ROOM}`, "secret");
}

test("a reload before the answer asks for the same room again", async () => {
  await play();
  const key = stored("huecue.opening");
  await newestSocket().drop();
  const opened = await play();
  const asked = await newestSocket().answer("create", { room: ROOM, token: "secret" });
  assert.ok(key);
  assert.equal(asked.key, key);
  assert.deepEqual(
    [opened, stored(`huecue.host.${ROOM}`), stored("huecue.opening")],
    [[ROOM], "secret", null],
  );
});

test("when the phone's own room has expired, a new one is opened", async () => {
  rememberRoom();
  const opened = await play();
  await newestSocket().refuse("watch", "no_such_room");
  await newestSocket().answer("create", { room: "WXYZ", token: "new" });
  assert.deepEqual(opened, ["WXYZ"]);
});

test("only the phone that opened a room has the host's controls there", async () => {
  rememberRoom();
  assert.equal(new Seats("WXYZ").host, null);
  const seats = new Seats(ROOM);
  const host = sockets.at(-1);
  await host?.accept();
  await host?.push("view", viewWith({ actions: ["pause"] }));
  assert.deepEqual(await host?.answer("watch"), { room: ROOM, token: "secret" });
  assert.equal(seats.whoCan("pause")?.connection, seats.host);
});
