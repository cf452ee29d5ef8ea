import assert from "node:assert/strict";
import { test } from "node:test";
import { notice } from "../../common_ui/hub/failure";
import { t } from "../../common_ui/strings/i18n";
import type { View } from "../../common_ui/view/view";
import { Seats } from "../../controller_ui/seats/seats";
import { newestSocket, ROOM, store, stored, viewWith } from "./fakeBrowser";
import { type FakeSocket, sockets } from "./fakeSocket";

const TARGET = "E18";

/** A phone with these players' seats. Sari is the giver and the captain. */
class Phone {
  readonly seats: Seats;
  readonly sockets = new Map<string, FakeSocket | undefined>();

  constructor(...ids: string[]) {
    store(
      `huecue.seats.${ROOM}`,
      ids.map((id) => ({ name: id, key: id, token: id })),
    );
    sockets.length = 0;
    this.seats = new Seats(ROOM);
    for (const [place, id] of ids.entries()) this.sockets.set(id, sockets[place]);
  }

  static async joined(...ids: string[]): Promise<Phone> {
    const phone = new Phone(...ids);
    for (const id of ids) await phone.letIn(id);
    return phone;
  }

  async letIn(id: string): Promise<void> {
    const socket = this.sockets.get(id);
    await socket?.accept();
    await socket?.push("view", viewOf(id, { waiting: ["budi"] }));
    await socket?.answer("join", { token: id });
  }

  async show(fields: Partial<View>): Promise<void> {
    for (const [id, socket] of this.sockets) await socket?.push("view", viewOf(id, fields));
  }

  handOver(to: string): void {
    const seat = this.seats.toPassTo;
    assert.equal(seat?.view?.you.id, to);
    assert.equal(this.secret, null);
    this.seats.handTo(seat);
  }

  get secret(): string | null {
    return this.seats.shownView?.you.target ?? null;
  }
}

function viewOf(id: string, fields: Partial<View>): View {
  const own = id === "sari" ? { target: TARGET, actions: ["pause"] } : { actions: [] };
  const you = { id, status: "seated", target: own.target ?? null, proposals: [] };
  return viewWith({ giver: "sari", captain: "sari", you, actions: own.actions, ...fields });
}

test("a phone with one seat shows its secret without asking", async () => {
  const phone = await Phone.joined("sari");
  assert.deepEqual([phone.seats.toPassTo, phone.secret], [undefined, TARGET]);
});

test("a shared phone shows the secret only while the giver holds it for a move", async () => {
  const phone = await Phone.joined("sari", "budi");
  phone.handOver("budi");
  assert.equal(phone.secret, null);
  await phone.show({ phase: "cue2", waiting: ["sari"] });
  phone.handOver("sari");
  assert.equal(phone.secret, TARGET);
  await phone.show({ phase: "guess2", waiting: ["chloe"] });
  assert.deepEqual([phone.seats.shownView?.you.id, phone.secret], ["budi", null]);
});

test("a pause ends the holder's hold on the phone", async () => {
  const phone = await Phone.joined("sari", "budi");
  await phone.show({ phase: "cue2", waiting: ["sari"] });
  phone.handOver("sari");
  await phone.show({ phase: "cue2", waiting: ["sari"], paused: true });
  await phone.show({ phase: "cue2", waiting: ["sari"] });
  phone.handOver("sari");
});

test("after a reload there is no secret while only the giver's seat is back", async () => {
  const phone = new Phone("sari", "budi");
  await phone.letIn("sari");
  assert.equal(phone.secret, null);
  assert.equal(phone.seats.joining?.ticket?.key, "budi");
});

test("a seat that cannot get back in does not hold up the other", async () => {
  const phone = new Phone("sari", "budi");
  await phone.letIn("sari");
  await phone.sockets.get("budi")?.accept();
  await phone.sockets.get("budi")?.refuse("join", "room_full");
  assert.equal(phone.seats.joining, undefined);
  phone.handOver("sari");
});

test("when the other seat moves away, the giver must say once that they hold the phone", async () => {
  const phone = await Phone.joined("sari", "budi");
  await phone.sockets.get("budi")?.push("view", viewWith());
  assert.equal(notice.text, t("error.seat_moved", { name: "Budi" }));
  assert.deepEqual([phone.seats.ids, phone.secret], [["sari"], null]);
  (await Phone.joined("sari")).handOver("sari");
  assert.equal((await Phone.joined("sari")).secret, TARGET);
});

test("adding a player hides the secret, even if it is then cancelled", async () => {
  const phone = await Phone.joined("sari");
  phone.seats.addPlayer();
  const newcomer = phone.seats.joining;
  assert.ok(newcomer);
  phone.seats.drop(newcomer);
  assert.ok(!newestSocket().active);
  assert.deepEqual(stored(`huecue.seats.${ROOM}`), [{ name: "Sari", key: "sari", token: "sari" }]);
  phone.handOver("sari");
});

function writeInOtherTab(key: string, value: unknown): void {
  store(key, value);
  window.dispatchEvent(Object.assign(new Event("storage"), { key }));
}

test("a tab hides the secret once another tab begins to add a player", async () => {
  const phone = await Phone.joined("sari");
  writeInOtherTab(`huecue.shared.${ROOM}`, true);
  phone.handOver("sari");
  assert.equal(phone.secret, TARGET);
});

test("a tab takes on the seat that another tab has added", async () => {
  const phone = await Phone.joined("sari");
  const [sari, budi] = ["sari", "budi"].map((id) => ({ name: id, key: id, token: id }));
  writeInOtherTab(`huecue.seats.${ROOM}`, [sari, { ...budi, claiming: true }]);
  assert.equal(sockets.length, 1);
  writeInOtherTab(`huecue.seats.${ROOM}`, [sari, budi]);
  assert.equal(phone.secret, null);
  phone.sockets.set("budi", newestSocket());
  await phone.letIn("budi");
  assert.deepEqual(phone.seats.ids, ["sari", "budi"]);
  phone.handOver("budi");
});

test("an action goes through whichever seat may send it, without that seat's secrets", async () => {
  const { seats } = await Phone.joined("budi", "sari");
  assert.equal(seats.whoCan("pause")?.connection, seats.all[1]?.connection);
  assert.equal(seats.whoCan("pause")?.view.you, null);
  assert.equal(seats.whoCan("end"), undefined);
});
