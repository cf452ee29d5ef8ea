import assert from "node:assert/strict";
import { test } from "node:test";
import type { ProposalView } from "../../common_ui/protocol";
import { type Card, closedUp, mostUrgent, withProposals } from "../../controller_ui/remote/cards";
import { RemoteEntry } from "../../controller_ui/remote/entry";
import { newestSocket, ROOM, store, stored, wait } from "./fakeBrowser";

const KEY = `huecue.remote.${ROOM}`;

async function load(hash = ""): Promise<RemoteEntry> {
  Object.assign(location, { pathname: `/remote/${ROOM}`, hash });
  const entry = new RemoteEntry(ROOM);
  await newestSocket().accept();
  return entry;
}

test("the code leaves the address at once, and a reload before the answer still pairs", async () => {
  await load("#private");
  assert.equal(location.hash, "");
  const { offer } = stored(KEY) as { offer: object };
  await newestSocket().drop();
  const entry = await load();
  const asked = await newestSocket().answer("pair_remote", { room: ROOM, token: "secret" });
  assert.deepEqual(asked, { room: ROOM, code: "private", ...offer });
  assert.deepEqual([stored(KEY), entry.lost], [{ token: "secret" }, null]);
});

test("a hub that is busy is asked again, and the code is not given up", async () => {
  const entry = await load("#private");
  const first = await newestSocket().refuse("pair_remote", "store_failed");
  assert.equal(entry.lost, null);
  await wait(1000);
  assert.deepEqual(await newestSocket().answer("pair_remote", { token: "secret" }), first);
});

test("a tab that another tab has replaced leaves the new token in storage", async () => {
  store(KEY, { token: "old" });
  const entry = await load();
  store(KEY, { token: "new" });
  await newestSocket().refuse("watch", "bad_token");
  await newestSocket().refuse("watch", "room_locked");
  assert.deepEqual([stored(KEY), entry.lost], [{ token: "new" }, "ended"]);
});

const proposal = (id: number, kind: ProposalView["kind"] = "name"): ProposalView => ({
  id,
  kind,
  player: `p${id}`,
  text: "",
  state: "waiting",
});
const ids = (cards: Card[]): number[] => cards.map((card) => card.proposal.id);

test("a new cue goes to the end, and comes first only when the gaps are closed", () => {
  const names = withProposals([], [proposal(1), proposal(2)]);
  const cards = withProposals(names, [proposal(2), proposal(3, "cue")]);
  assert.deepEqual(ids(cards), [1, 2, 3]);
  assert.equal(cards[0]?.state, "withdrawn");
  assert.deepEqual(ids(mostUrgent(cards)), [3]);
  assert.deepEqual(ids(closedUp(cards)), [3, 2]);
});
