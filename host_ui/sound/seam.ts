/** Makes the join of a decoded loop exact. */

const BLEND_SECONDS = 0.02;

/**
 * The file holds the same music before both loop points, but an MP3 rounds each copy differently,
 * and the jump between them could tick. So the end is blended into what comes before the start.
 */
export function closeSeam(samples: Float32Array, rate: number, start: number, end: number): void {
  const count = Math.round(BLEND_SECONDS * rate);
  const leadIn = Math.round(start * rate) - count;
  const ending = Math.round(end * rate) - count;
  for (let index = 0; index < count; index++) {
    const share = (index + 1) / count;
    const [from = 0, to = 0] = [samples[ending + index], samples[leadIn + index]];
    samples[ending + index] = from * (1 - share) + to * share;
  }
}
