/** What a phone remembers from one party to the next. */

import { Signal } from "../common_ui/signal";
import { recall, remember } from "../common_ui/storage";

interface Preferences {
  name: string;
  language: string | null;
  colourHelp: boolean;
  alerts: boolean;
}

export const preferencesChanged = new Signal();

export const preferences: Preferences = {
  name: "",
  language: null,
  colourHelp: false,
  alerts: true,
  ...recall<Partial<Preferences>>("preferences", {}),
};

export function prefer(changes: Partial<Preferences>): void {
  remember("preferences", Object.assign(preferences, changes));
  preferencesChanged.notify();
}
