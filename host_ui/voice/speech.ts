/**
 * Wraps the browser's speech synthesis. Its voices may load late or never, and its `end` event is
 * sometimes lost.
 */

import { languageOf } from "../../common_ui/i18n";

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

/** A voice on the device comes first: the others need the internet. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices =
    synthesis?.getVoices().filter((voice) => languageOf(voice.lang) === language) ?? [];
  const local = voices.filter((voice) => voice.localService);
  return local.find((voice) => voice.default) ?? local[0] ?? voices[0];
}

/** Says the text and then calls `done`. Returns a function that stops it without calling `done`. */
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
  // After an error the watchdog still ends the line, which leaves time to read the caption.
  synthesis?.speak(utterance);
  return stop;
}
