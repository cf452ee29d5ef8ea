/** What a phone remembers from one party to the next. */

import { Signal } from "../common_ui/browser/signal";
import { readStored, writeStored } from "../common_ui/browser/storage";

interface Preferences {
  name: string;
  language: string | null;
  colourHelp: boolean;
  alerts: boolean;
  /** Whether to keep the screen on. On plain http that takes a video, which stops other music. */
  awake: boolean;
  /** Whether the announcer speaks on this phone, in a room where the phones stand in for a TV. */
  voice: boolean;
}

export const preferencesChanged = new Signal();

export const preferences: Preferences = {
  name: "",
  language: null,
  colourHelp: false,
  alerts: true,
  awake: true,
  voice: false,
  ...readStored<Partial<Preferences>>("preferences", {}),
};

export function setPreferences(changes: Partial<Preferences>): void {
  writeStored("preferences", Object.assign(preferences, changes));
  preferencesChanged.notify();
}
