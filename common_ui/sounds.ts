/** Short sounds, made from sine waves so that there is nothing to download. */

/** Each note is a pitch in hertz, then its start and its length in seconds. */
const TUNES = {
  arrive: [
    [523, 0, 0.12],
    [784, 0.09, 0.2],
  ],
  turn: [
    [659, 0.12, 0.14],
    [880, 0.24, 0.3],
  ],
  pawn: [[196, 0, 0.14]],
  frame: [
    [330, 0, 0.3],
    [392, 0.3, 0.3],
    [494, 0.6, 0.3],
    [659, 1.1, 0.6],
  ],
  points: [
    [988, 0, 0.1],
    [1319, 0.08, 0.35],
  ],
  win: [
    [523, 0, 0.2],
    [659, 0.15, 0.2],
    [784, 0.3, 0.2],
    [1047, 0.45, 0.9],
  ],
} as const;

export type Tune = keyof typeof TUNES;

let audio: AudioContext | undefined;

/** Browsers allow sound only once this has been called from a click or a key press. */
export function unlockSounds(): void {
  if (!("AudioContext" in window)) return;
  audio ??= new AudioContext();
  void audio.resume();
}

export function play(tune: Tune): void {
  if (audio?.state !== "running") return;
  for (const [pitch, start, length] of TUNES[tune]) {
    const begins = audio.currentTime + start;
    const wave = audio.createOscillator();
    const volume = audio.createGain();
    wave.frequency.value = pitch;
    volume.gain.setValueAtTime(0.001, begins);
    volume.gain.exponentialRampToValueAtTime(0.25, begins + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, begins + length);
    wave.connect(volume).connect(audio.destination);
    wave.start(begins);
    wave.stop(begins + length);
  }
}
