/**
 * What an iPhone or an iPad needs before a page can be heard to speak. It is kept apart from the
 * mixer, which is part of a phone's first load.
 */

import { mixer } from "./mixer";

/** Only Safari has this. */
interface AudioSession {
  type: "auto" | "playback";
}

const voices = new Set<object>();

// This cannot wait until a voice is turned on, as the tap that turns it on is over by then.
if (typeof document === "object") prepareIphone();
mixer.subscribe(chooseSession);

function prepareIphone(): void {
  // iOS ignores `speak` until it has been called during a tap. An empty utterance will do.
  const startSpeech = ({ isTrusted }: Event): void => {
    if (!isTrusted) return;
    document.removeEventListener("click", startSpeech, true);
    window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  };
  if (navigator.vendor.startsWith("Apple")) document.addEventListener("click", startSpeech, true);
  // A call, or locking the phone, interrupts the sound, and it does not come back by itself.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) mixer.context?.resume().catch(() => {});
  });
}

/** While any voice is on, the silent switch does not mute the page. */
export function setVoiceOn(voice: object, isOn: boolean): void {
  if (isOn) voices.add(voice);
  else voices.delete(voice);
  chooseSession();
}

/** "playback" also stops the owner's own music, and no microphone can be opened under it. */
function chooseSession(): void {
  const { audioSession } = navigator as { audioSession?: AudioSession };
  const isHeard = voices.size > 0 && mixer.isAudible("voice") && !mixer.recording;
  if (audioSession) audioSession.type = isHeard ? "playback" : "auto";
}
