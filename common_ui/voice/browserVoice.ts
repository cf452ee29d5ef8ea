/**
 * The browser's own speech synthesis, for when the hub has no voice. Its voices may load late or
 * never, and its `end` event is sometimes lost.
 */

import { languageOf } from "../strings/i18n";

/**
 * Apple's joke voices, and its robotic ones from the 1980s and 1990s. Safari gives each a
 * `voiceURI` that shows its family. Chrome gives only the name, so the names are listed too.
 */
const NOVELTY_FAMILIES = /eloquence|speech\.synthesis\.voice\.(?!alex)/i;
const NOVELTY_NAMES = new Set(
  `agnes, albert, bad news, bahh, bells, boing, bruce, bubbles, cellos, deranged, eddy, flo, fred,
  good news, grandma, grandpa, hysterical, jester, junior, kathy, organ, pipe organ, princess,
  ralph, reed, rocko, sandy, shelley, superstar, trinoids, vicki, victoria, whisper, wobble,
  zarvox`.split(/,\s+/),
);
const NATURAL = /natural|neural|premium|enhanced/i;
/** Each system's usual voices. A Mac translates the names of its joke voices, but not these. */
const WELL_KNOWN = /^(samantha|daniel|karen|moira|tessa|rishi|alex|damayanti|microsoft|google)\b/i;
const ROBOTIC = /espeak/i;

function isNovelty({ name, voiceURI }: SpeechSynthesisVoice): boolean {
  const plainName = name.replace(/\s*\(.*/, "").toLowerCase();
  // Firefox on Linux lists every eSpeak effect as a voice, such as "English+Demonic".
  return NOVELTY_NAMES.has(plainName) || NOVELTY_FAMILIES.test(voiceURI) || name.includes("+");
}

/** Being on the device counts most, because the other voices fall silent without the internet. */
function merit(voice: SpeechSynthesisVoice): number {
  const label = `${voice.name} ${voice.voiceURI}`;
  return (
    8 * +voice.localService +
    4 * +NATURAL.test(label) +
    2 * +WELL_KNOWN.test(voice.name) +
    +!!voice.default -
    16 * +ROBOTIC.test(label)
  );
}

export function bestVoice(
  language: string,
  voices = window.speechSynthesis?.getVoices() ?? [],
): SpeechSynthesisVoice | undefined {
  let best: SpeechSynthesisVoice | undefined;
  for (const voice of voices) {
    if (languageOf(voice.lang) !== language || isNovelty(voice)) continue;
    if (!best || merit(voice) > merit(best)) best = voice;
  }
  return best;
}

/** Says the text and then calls `done`. Returns a function that stops it without calling `done`. */
export function sayInBrowser(
  text: string,
  voice: SpeechSynthesisVoice,
  volume: number,
  done: () => void,
): () => void {
  const utterance = new SpeechSynthesisUtterance(text);
  const stop = (): void => {
    clearTimeout(watchdog);
    utterance.onend = null;
    window.speechSynthesis.cancel();
  };
  const finish = (): void => {
    stop();
    done();
  };
  // After an error the watchdog still ends the line, which leaves time to read the caption.
  const watchdog = setTimeout(finish, 2000 + 100 * text.length);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.volume = volume;
  utterance.onend = finish;
  window.speechSynthesis.speak(utterance);
  return stop;
}
