/** A phone's reader, with stand-ins for both voices and for an iPhone's audio session. */

import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Signal } from "../../common_ui/browser/signal";
import type { Connection } from "../../common_ui/hub/connection";
import { mixer } from "../../common_ui/sound/mixer";
import type { RoomView } from "../../common_ui/view/view";
import { Announcer } from "../../common_ui/voice/announcer";
import { Reader } from "../../common_ui/voice/reader";
import { speak } from "../../tools/transcript/listen";
import { BOARD, START, viewWith } from "./commentaryViews";
import { settle } from "./fakeSocket";

interface Utterance {
  text: string;
  volume: number;
  onend: () => void;
}

const audioSession = { type: "auto" };
let voicing: Utterance | null;
let askedOfHub: string[];
let hubAnswers: boolean;
let connection: Connection;
let reader: Reader;

function setRoom(language: string, fields: Partial<RoomView> = {}): void {
  const options = { language } as RoomView["options"];
  Object.assign(connection, { view: viewWith({ phase: "lobby", options, ...fields }) });
}

beforeEach(async () => {
  await speak("en");
  mock.timers.enable({ apis: ["setTimeout", "Date"], now: START });
  [voicing, askedOfHub, hubAnswers] = [null, [], true];
  const speechSynthesis = {
    getVoices: () => [{ name: "Daniel", voiceURI: "", lang: "en-GB", localService: true }],
    speak(utterance: Utterance): void {
      voicing = utterance;
    },
    cancel(): void {
      voicing = null;
    },
  };
  Object.assign(globalThis, {
    window: { speechSynthesis, AudioContext: class {} },
    fetch: async () => Response.json(BOARD),
    SpeechSynthesisUtterance: class {
      constructor(readonly text: string) {}
    },
  });
  Object.assign(navigator, { audioSession });
  mixer.unlocked = true;
  const request = (_: string, { text }: { text: string }): Promise<object> => {
    askedOfHub.push(text);
    return hubAnswers ? Promise.resolve({ ok: false }) : new Promise(() => {});
  };
  const hub = { voice: { ready: true }, request, now: () => Date.now() };
  connection = Object.assign(new Signal(), hub) as unknown as Connection;
  setRoom("id");
  reader = new Reader(connection);
});

afterEach(() => {
  reader.close();
  mock.timers.reset();
});

test("the browser reads a language that is not the room's, and each text cuts off the last", () => {
  const ended: string[] = [];
  reader.say("Dark green.", () => ended.push("green"));
  reader.say("Pale pink. 🎉", () => ended.push("pink"), 0.35);
  assert.deepEqual([voicing?.text, voicing?.volume, askedOfHub], ["Pale pink.", 0.35, []]);
  voicing?.onend();
  mock.timers.tick(60_000);
  assert.deepEqual(ended, ["pink"]);
});

test("the hub is asked first in the room's language, and the browser stands in for it", async () => {
  setRoom("en");
  reader.say("Refused.");
  assert.equal(voicing?.text, undefined);
  await settle();
  assert.equal(voicing?.text, "Refused.");

  hubAnswers = false;
  reader.say("Late.");
  mock.timers.tick(1200);
  assert.deepEqual([voicing?.text, askedOfHub], ["Late.", ["Refused.", "Late."]]);
});

test("the latest text from before the first tap is said after it", () => {
  mixer.unlocked = false;
  reader.say("Wait.");
  reader.say("Your turn.");
  assert.equal(voicing?.text, undefined);
  mixer.unlocked = true;
  mixer.notify();
  assert.equal(voicing?.text, "Your turn.");
});

test("a microphone silences it, and has the iPhone's audio session to itself", () => {
  reader.say("Give a cue.");
  assert.equal(audioSession.type, "playback");
  mixer.setRecording(true);
  assert.deepEqual([voicing, audioSession.type], [null, "auto"]);
  mixer.setRecording(false);
  assert.equal(audioSession.type, "playback");
  reader.close();
  assert.equal(audioSession.type, "auto");
});

test("an announcer on the same phone gives way to it", () => {
  setRoom("id", { phase: "guess1", cues: [{ text: "piglet" }] });
  const announcer = new Announcer(connection);
  assert.match(voicing?.text ?? "", /piglet/);
  reader.say("Dark green.");
  assert.deepEqual([voicing?.text, announcer.speaking], ["Dark green.", false]);
  announcer.close();
});
