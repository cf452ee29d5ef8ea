/** A house's secrets and its link, reading its book over a bad connection, and its file. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fetchHouseFile, sendHouseFile } from "../../common_ui/house/file";
import { ownersLink, takeSecretFromAddress } from "../../common_ui/house/link";
import { type HouseSocket, mostPowerful } from "../../common_ui/house/powers";
import { read } from "../../common_ui/house/reading";
import { acceptLink, rememberHouseName, returnToOwnHouse } from "../../common_ui/house/secrets";
import { Connection } from "../../common_ui/hub/connection";
import { RoomOpener } from "../../controller_ui/seats/hosting";
import { RoomSession } from "../../host_ui/session";
import { newestSocket, ROOM, store, stored, viewWith, wait } from "./fakeBrowser";

const socketWith = (house_powers: string[], token = "token"): HouseSocket =>
  ({ view: viewWith({ house_powers }), token }) as HouseSocket;

/** Plays a public hub's route, and returns the browser's cookies. */
function withCookie(house: string, linked: string | null = null): object {
  const cookies = { house, linked };
  globalThis.fetch = async (_url, request) => {
    const sent = JSON.parse(String(request?.body));
    return Response.json(sent.house ? Object.assign(cookies, sent) : cookies);
  };
  return cookies;
}

async function creation(): Promise<Record<string, unknown>> {
  await newestSocket().accept();
  return newestSocket().answer("create", { room: ROOM, token: "token" });
}

test("a browser opens all its rooms in one house, as a TV or as a phone", async () => {
  new RoomSession("");
  const byTv = await creation();
  rememberHouseName("Office");
  new RoomOpener(() => {});
  const byPhone = await creation();
  assert.equal(stored("huecue.house"), "from the hub");
  assert.deepEqual([byTv.house, byPhone.house], Array(2).fill(stored("huecue.house")));
  assert.deepEqual([byTv.house_name, byPhone.house_name], [null, "Office"]);
  // A language among the options would overrule the one that the house remembers.
  assert.deepEqual([byTv.options, byPhone.options], [undefined, { no_tv: true }]);
});

for (const [trouble, answer] of Object.entries({
  fails: () => Promise.reject(new Error("The network is down.")),
  "is refused": async () => Response.json({ ok: false }, { status: 503 }),
  "meets a proxy's page": async () => new Response("<html>", { status: 502 }),
  hangs: (_: unknown, request?: RequestInit) =>
    new Promise<Response>((_, fail) => request?.signal?.addEventListener("abort", fail)),
})) {
  test(`no secret is made up when the request for the cookie's ${trouble}`, async () => {
    globalThis.fetch = answer;
    new RoomSession("");
    await newestSocket().accept();
    await wait(5000);
    assert.deepEqual([stored("huecue.house"), newestSocket().unanswered], [null, []]);
    withCookie("old");
    await wait(1000);
    assert.equal((await newestSocket().answer("create", { room: ROOM })).house, "old");
  });
}

test("a browser that has its secret opens a room although the cookie cannot be set", async () => {
  store("huecue.house", "own");
  globalThis.fetch = () => Promise.reject(new Error("The network is down."));
  new RoomSession("");
  assert.equal((await creation()).house, "own");
});

test("through the tunnel, the hub is left to refuse the room", async () => {
  globalThis.fetch = async () => new Response("", { status: 404 });
  const session = new RoomSession("");
  await newestSocket().accept();
  await newestSocket().refuse("create", "only_shared_room");
  assert.deepEqual([session.problem?.code, stored("huecue.house")], ["only_shared_room", null]);
});

test("a link is kept beside the browser's own secret, in storage and in cookies", async () => {
  globalThis.fetch = () => Promise.reject(new Error("The network is down."));
  assert.deepEqual([await acceptLink("theirs"), stored("huecue.linkedHouse")], [false, null]);
  const cookie = withCookie("own");
  assert.ok(await acceptLink("theirs"));
  assert.deepEqual([stored("huecue.house"), cookie], ["own", { house: "own", linked: "theirs" }]);
  new RoomOpener(() => {});
  assert.equal((await creation()).house, "theirs");
  returnToOwnHouse();
  assert.deepEqual([stored("huecue.linkedHouse"), cookie], [null, { house: "own", linked: null }]);
});

test("both secrets come back after the storage is cleared", async () => {
  withCookie("own", "theirs");
  new RoomSession("");
  assert.deepEqual([(await creation()).house, stored("huecue.house")], ["theirs", "own"]);
});

test("a link leaves the address bar, even if it holds no secret", () => {
  for (const [text, secret] of [
    ["a1.b2", "a1.b2"],
    ["", null],
    ["a".repeat(129), null],
    ["%20", null],
  ]) {
    location.hash = `#house=${text}`;
    assert.deepEqual([takeSecretFromAddress(), location.hash], [secret, ""]);
  }
});

test("the owner's link has the secret that opens this house, at an address for others", async () => {
  store("huecue.house", "own");
  store("huecue.linkedHouse", "theirs");
  Object.assign(location, { origin: "http://localhost:8480" });
  const connection = new Connection(async () => true);
  await newestSocket().accept();
  const linkAmong = async (...bases: string[]): Promise<string> => {
    globalThis.fetch = async () => Response.json(bases.map((base) => ({ base })));
    const asked = ownersLink({ connection, view: viewWith() });
    await newestSocket().answer("house_secret", { house: null });
    for (const owner of [false, true]) await newestSocket().answer("unlock_house", { owner });
    const reply = await asked;
    return reply.ok ? reply.url : reply.error.code;
  };
  assert.equal(await linkAmong("http://127.0.0.1:8480", "http://[::1]:8480"), "no_address");
  assert.equal(await linkAmong("http://a.test", "http://b.test"), "http://a.test/#house=own");
  store("huecue.address", "http://b.test");
  assert.equal(await linkAmong("http://a.test", "http://b.test"), "http://b.test/#house=own");
});

test("a phone reads through whichever of its sockets may see the most", () => {
  const ladder = [[], ["tonight"], ["read"], ["read", "edit"]].map((each) => socketWith(each));
  for (const [rung, socket] of ladder.entries()) {
    assert.equal(mostPowerful(ladder.slice(0, rung + 1)), socket);
  }
});

async function reading(): Promise<{ heard: unknown[]; giveUp: () => void }> {
  const connection = new Connection(async () => true);
  await newestSocket().accept();
  const heard: unknown[] = [];
  const giveUp = read(
    connection,
    "book_games",
    {},
    {
      onAnswer: ({ total }) => heard.push(total),
      onDelay: (delay) => heard.push(delay === "slow" ? delay : delay.code),
    },
  );
  return { heard, giveUp };
}

test("a page that is slow or refused is explained, and asked for until it comes", async () => {
  const { heard } = await reading();
  await wait(1000);
  await newestSocket().refuse("book_games", "house_unavailable");
  await wait(2000);
  await newestSocket().answer("book_games", { items: [], total: 7 });
  await wait(10_000);
  assert.deepEqual(heard, ["slow", "house_unavailable", 7]);
  assert.deepEqual(newestSocket().unanswered, []);
});

test("a page that the reader has turned away from is dropped when it comes", async () => {
  const { heard, giveUp } = await reading();
  giveUp();
  await wait(1000);
  await newestSocket().answer("book_games", { items: [], total: 7 });
  assert.deepEqual(heard, []);
});

test("a game that is gone is not asked for again", async () => {
  await reading();
  await newestSocket().refuse("book_games", "no_such_game");
  await wait(10_000);
  assert.deepEqual(newestSocket().unanswered, []);
});

test("the file is fetched with the owner's token", async () => {
  globalThis.fetch = async (url, request) => Response.json([url, request?.headers]);
  const reply = await fetchHouseFile(socketWith(["read", "edit"]));
  assert.ok(reply.ok);
  const sent = JSON.parse(await reply.file.text());
  assert.deepEqual(sent, [`/api/house/${ROOM}`, { Authorization: "Bearer token" }]);
});

test("whatever stops a file has a code that can be put into words", async () => {
  const codeFor = async (answer: () => Response, bytes = 1): Promise<unknown> => {
    globalThis.fetch = async () => answer();
    const reply = await sendHouseFile(
      socketWith(["read", "edit"]),
      new Blob([new Uint8Array(bytes)]),
    );
    return reply.ok || reply.error.code;
  };
  const damaged = { ok: false, error: { code: "house_file_damaged", params: {} } };
  assert.equal(await codeFor(() => Response.json(damaged, { status: 400 })), "house_file_damaged");
  assert.equal(await codeFor(() => new Response("<html>", { status: 413 })), "house_file_stopped");
  assert.equal(await codeFor(() => new Response("<html>", { status: 502 })), "house_unavailable");
  assert.equal(await codeFor(() => assert.fail("The network is down.")), "offline");
  assert.equal(await codeFor(() => Response.json({}), 16_000_000), true);
  assert.equal(await codeFor(() => Response.json({}), 16_000_001), "house_file_too_large");
});
