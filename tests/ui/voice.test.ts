import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { bestVoice } from "../../common_ui/voice/browserVoice";
import { pieces, speakable } from "../../common_ui/voice/speakable";
import { speak } from "../../tools/transcript/listen";

beforeEach(() => speak("en"));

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

// biome-ignore format: a table reads better with one language on a line
const NAMES_SAID: Record<string, Record<string, string>> = {
  es: { "#21": "número veintiuno", "Enrique VIII": "Enrique octavo", "Ana&Leo": "Ana y Leo" },
  id: { "#12": "nomor dua belas", "Budi II": "Budi kedua", "Ibu & Ayah": "Ibu dan Ayah" },
  en: {
    "#7": "number seven", "Henry II": "Henry the second", "henry iii": "henry the third",
    "Louis XIV": "Louis fourteen", "Bob Jr.": "Bob Junior", "Bob, Sr": "Bob Senior",
    "P!nk": "Pink", Ke$ha: "Kesha", "Mia <3": "Mia", "Mia :D": "Mia", "mia.jo": "mia jo",
    "Malcolm X": "Malcolm X", "Sr. Pérez": "Sr. Pérez", Xi: "Xi", "Wei Vi": "Wei Vi",
  },
};

for (const [language, names] of Object.entries(NAMES_SAID)) {
  test(`${language}: numerals, suffixes and signs in a name are said as a person would`, async () => {
    await speak(language);
    for (const [name, said] of Object.entries(names)) {
      assert.equal(speakable(`Bravo, ${name}!`, [name], "", true), `Bravo, ${said}!`);
    }
  });
}

test("one guest's number is not taken for a part of another's, and a cue's numeral is a number", () => {
  const said = speakable("#1 and #12 say: Rocky IV.", ["#1", "#12"], "", true);
  assert.equal(said, "number one and number twelve say: Rocky four.");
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
