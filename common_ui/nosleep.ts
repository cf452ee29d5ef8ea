/** Fetched only when a screen wants to stay awake: its two videos are a tenth of a phone's load. */

// @ts-expect-error The package ships no types.
import NoSleep from "nosleep.js/src/index.js";

export const noSleep: { enable(): Promise<void>; disable(): void } = new NoSleep();
