/** The announcer in the middle of a line, with a browser's voice that never gets to its end. */

import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Signal } from "../../common_ui/browser/signal";
import type { Connection } from "../../common_ui/hub/connection";
import { revealTimes } from "../../common_ui/show/timeline";
import { mixer } from "../../common_ui/sound/mixer";
import type { RoomView } from "../../common_ui/view/view";
import { Announcer } from "../../common_ui/voice/announcer";
import { speak } from "../../tools/transcript/listen";
import { BOARD, GREEN, pawn, START, viewWith } from "./commentaryViews";
import { settle } from "./fakeSocket";

const STRUCK = { text: null, struck: true };

/** What the voice has begun, and the line that it is in the middle of. */
let begun: string[];
let voicing: string;
let connection: Signal & { view: RoomView | null };
let announcer: Announcer;

beforeEach(async () => {
  await speak("en");
  mock.timers.enable({ apis: ["setTimeout", "Date"], now: START });
  [begun, voicing] = [[], ""];
  const speechSynthesis = {
    getVoices: () => [{ name: "Daniel", voiceURI: "", lang: "en-GB", localService: true }],
    speak({ text }: { text: string }): void {
      begun.push(text);
      voicing = text;
    },
    cancel(): void {
      voicing = "";
    },
  };
  Object.assign(globalThis, {
    window: { speechSynthesis },
    fetch: async () => Response.json(BOARD),
    SpeechSynthesisUtterance: class {
      constructor(readonly text: string) {}
    },
  });
  mixer.unlocked = true;
  connection = Object.assign(new Signal(), { view: null, now: () => Date.now() });
  announcer = new Announcer(connection as unknown as Connection);
});

afterEach(() => {
  announcer.close();
  mock.timers.reset();
});

async function show(view: RoomView): Promise<void> {
  connection.view = { ...view, board: "v1", now: Date.now() };
  connection.notify();
  await settle();
  await settle();
}

function waitUntil(time: number): void {
  while (Date.now() < time) mock.timers.tick(50);
}

const miss = pawn("Chloe", GREEN);
const reveal = viewWith({ pawns: [miss], wild_miss: miss, used_cues: ["piglet", "candy floss"] });

async function hearTheWildMiss(): Promise<void> {
  await show({ ...reveal, since: START - 4000 });
  waitUntil((revealTimes(reveal).miss ?? 0) - 3500);
  assert.match(voicing, /piglet/);
  assert.match(announcer.caption, /piglet/);
}

for (const paused of [false, true]) {
  test(`a line that quotes a struck cue is cut off for good${paused ? ", even in a pause" : ""}`, async () => {
    await hearTheWildMiss();
    const playing = { ...reveal, since: START - 4000 };
    const held = { ...playing, paused, paused_at: paused ? Date.now() : null };
    await show(held);
    assert.match(voicing, /piglet/);

    const struck = { cues: [STRUCK, { text: "candy floss" }], used_cues: ["candy floss"] };
    await show({ ...held, ...struck });
    assert.deepEqual([voicing, announcer.caption, announcer.speaking], ["", "", false]);
    await show({ ...playing, ...struck });
    waitUntil(START + 20_000);
    assert.equal(begun.filter((line) => line.includes("Chloe")).length, 1);
  });
}

test("a line goes on if the cue that is struck is another", async () => {
  await hearTheWildMiss();
  const struck = { cues: [{ text: "piglet" }, STRUCK], used_cues: ["piglet"] };
  await show({ ...reveal, since: START - 4000, ...struck });
  assert.match(voicing, /piglet/);
  assert.match(announcer.caption, /piglet/);
});

test("a caption that has stayed after its line goes with the cue", async () => {
  await hearTheWildMiss();
  waitUntil(START + 20_000);
  assert.deepEqual([voicing, announcer.caption.includes("piglet")], ["", true]);
  await show({ ...reveal, since: START - 4000, cues: [STRUCK, STRUCK], used_cues: [] });
  assert.equal(announcer.caption, "");
});

test("a guest whose name has not been approved is a number to the ear, and to the eye", async () => {
  const players = viewWith().players.map((player, seat) => ({ ...player, name: `#${seat + 7}` }));
  await show(viewWith({ phase: "pick", round: 1, cues: [], players }));
  assert.match(voicing, /number seven/);
  assert.match(announcer.caption, /#7/);
});
