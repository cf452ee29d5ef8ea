/** Which voice a screen has, and what to tell its owner if that is not the best one. */

import type { Connection } from "../hub/connection";
import { language, t } from "../strings/i18n";
import { bestVoice } from "./browserVoice";

/** The hub speaks only the room's language, and a phone may be set to another. */
export const hubCanSpeak = ({ voice, view }: Connection): boolean =>
  !!voice?.ready && view?.options.language === language && "AudioContext" in window;

/** The download's progress, or why there is no voice. It is empty if all is well. */
export function voiceStatus(connection: Connection): string {
  const percent = connection.voice?.percent ?? null;
  if (percent !== null) return t("speech.downloading", { percent });
  return hubCanSpeak(connection) || bestVoice(language) ? "" : t("tv.noVoice");
}
