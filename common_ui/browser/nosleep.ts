/** This is a separate bundle, because NoSleep's two videos would add 7 KB to the first load. */

// @ts-expect-error The package ships no types.
import NoSleep from "nosleep.js/src/index.js";

export const noSleep: { enable(): Promise<void>; disable(): void } = new NoSleep();
