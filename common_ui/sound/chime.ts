/** The chime that tells a guest that it is their turn. It is synthesised, so nothing is fetched. */

import { mixer } from "./mixer";

/** G, C and E, rising. Each is a pitch in hertz and a start in seconds. */
const NOTES = [
  [784, 0.05],
  [1046.5, 0.15],
  [1318.5, 0.25],
] as const;

/**
 * A struck bar rings at about four and ten times its pitch too, and those tones die away first.
 * Each tone is a multiple of the pitch, a level, and the seconds for which it rings.
 */
const TONES = [
  [1, 0.3, 0.9],
  [2, 0.04, 0.4],
  [3.98, 0.09, 0.18],
  [9.9, 0.025, 0.05],
] as const;

const STRIKE_SECONDS = 0.003;
const INAUDIBLE = 0.0001;

/** It is silent until the mixer is unlocked. */
export function playTurnChime(): void {
  const output = mixer.output("effects");
  // A sleeping phone would save up its chimes, and play them all on waking.
  if (output?.context.state !== "running") return;
  const { context } = output;
  for (const [pitch, start] of NOTES) {
    const struck = context.currentTime + start;
    for (const [multiple, level, rings] of TONES) {
      const tone = context.createOscillator();
      const envelope = context.createGain();
      tone.frequency.value = pitch * multiple;
      envelope.gain.setValueAtTime(0, struck);
      envelope.gain.linearRampToValueAtTime(level, struck + STRIKE_SECONDS);
      envelope.gain.exponentialRampToValueAtTime(INAUDIBLE, struck + rings);
      tone.connect(envelope).connect(output);
      tone.start(struck);
      tone.stop(struck + rings);
    }
  }
}
