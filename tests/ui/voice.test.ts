import "./fakeBrowser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { bestVoice } from "../../common_ui/voice/browserVoice";
import { pieces, speakable } from "../../common_ui/voice/speakable";

function voice(name: string, more: Partial<SpeechSynthesisVoice> = {}): SpeechSynthesisVoice {
  return { name, voiceURI: name, lang: "en-US", localService: true, default: true, ...more };
}

const best = (...voices: SpeechSynthesisVoice[]): string | undefined =>
  bestVoice("en", voices)?.name;

test("a novelty voice is never chosen, even if there is no other", () => {
  const translated = voice("Bulles", { voiceURI: "com.apple.speech.synthesis.voice.Bubbles" });
  const jokes = [voice("Albert"), voice("Bad News"), voice("Eddy (English (US))"), translated];
  assert.equal(best(...jokes), undefined);
  assert.equal(best(...jokes, voice("Samantha")), "Samantha");
});

test("the best voice is in the language, on the device, and natural", () => {
  const cloud = voice("Google US English", { localService: false });
  assert.equal(best(voice("Damayanti", { lang: "id_ID" })), undefined);
  assert.equal(best(cloud, voice("Cloches"), voice("Daniel")), "Daniel");
  assert.equal(best(voice("Daniel"), voice("Zoe (Premium)")), "Zoe (Premium)");
  assert.equal(best(voice("eSpeak English"), cloud), cloud.name);
});

test("emoji and other scripts are left out, and a name that is nothing else is replaced", () => {
  const say = (name: string, romanised = true): string =>
    speakable(`Spot on, ${name}!`, [name], "our friend", romanised);
  assert.equal(say("Zoë 🦄"), "Spot on, Zoë!");
  for (const name of ["🦄", "李雷", "محمد"]) assert.equal(say(name), "Spot on, our friend!");
  assert.equal(say("Саша"), "Spot on, Саша!");
  assert.equal(say("Саша", false), "Spot on, our friend!");
  assert.equal(speakable("🎉!", [], "our friend", true), "");
});

test("a line is split between sentences, into pieces that the hub takes", () => {
  assert.deepEqual(pieces("Wow! Here comes Dr. Pepper. What an entrance!"), [
    "Wow! Here comes Dr. Pepper.",
    "What an entrance!",
  ]);
  assert.deepEqual(pieces("Al says: plum."), ["Al says:", "plum."]);
  const long = "and so on ".repeat(50).trim();
  assert.equal(pieces(long).join(" "), long);
  assert.ok(pieces(long).every((piece) => piece.length <= 200));
});
