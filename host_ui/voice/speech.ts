/** The browser's speech synthesis, whose voices come late or never and whose `end` can be lost. */

import { languageOf } from "../../common_ui/words";

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

/** A voice on the device comes first: the others need the internet. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices =
    synthesis?.getVoices().filter((voice) => languageOf(voice.lang) === language) ?? [];
  const local = voices.filter((voice) => voice.localService);
  return local.find((voice) => voice.default) ?? local[0] ?? voices[0];
}

/** Say the text and call `done` once; the function returned stops it without calling `done`. */
export function say(text: string, voice: SpeechSynthesisVoice, done: () => void): () => void {
  const utterance = new SpeechSynthesisUtterance(text);
  const stop = (): void => {
    clearTimeout(watchdog);
    utterance.onend = null;
    synthesis?.cancel();
  };
  const finish = (): void => {
    stop();
    done();
  };
  const watchdog = setTimeout(finish, 2000 + 100 * text.length);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.onend = finish;
  // Errors are left to the watchdog, which gives people time to read the caption instead.
  synthesis?.speak(utterance);
  return stop;
}
