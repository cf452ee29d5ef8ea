/** What a phone remembers from one party to the next. */

import { Signal } from "../common_ui/browser/signal";
import { readStored, writeStored } from "../common_ui/browser/storage";

const DEFAULTS = {
  name: "",
  language: null as string | null,
  colourHelp: false,
  alerts: true,
  /** Whether to keep the screen on. On plain http that takes a video, which stops other music. */
  awake: true,
  /** Whether the announcer speaks on this phone, in a room where the phones stand in for a TV. */
  voice: false,
};

export const preferences = { ...DEFAULTS, ...readStored("preferences", {}) };
export const preferencesChanged = new Signal();

export function setPreferences(changes: Partial<typeof DEFAULTS>): void {
  writeStored("preferences", Object.assign(preferences, changes));
  preferencesChanged.notify();
}
