/** What the hub's voice and the browser's have in common. */

/** Stops a line at once. Its `done` is then never called. */
export type Stop = () => void;

/** Makes no sound, and calls `done` once there has been time to read the text as a caption. */
export function readSilently(text: string, done: () => void): Stop {
  const timer = setTimeout(done, 600 + 40 * text.length);
  return () => clearTimeout(timer);
}
