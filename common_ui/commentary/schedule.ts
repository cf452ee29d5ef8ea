/** Fits what is worth saying into the time that the show leaves for it. */

export interface Line {
  /** It stays the same if the text changes, such as when a player is renamed. */
  id: string;
  text: string;
  /** The earliest time to begin it, on the hub's clock. */
  from: number;
  /** The latest time to begin it. After that it is dropped. */
  until: number;
}

/** One thing that is worth saying, and when. */
export interface Beat {
  id: string;
  /** Ways to say it, the best first. The first that fits is used. */
  wordings: string[];
  at: number;
  /** The least silence between the line before and this one. */
  pause?: number;
  /** When the picture moves on, and so the line should be over. */
  endBy?: number;
  /** If no wording fits, an optional beat is dropped, and any other runs over. */
  optional?: boolean;
}

const CHARACTERS_A_SECOND = 15;
/** How late a line may begin, if it belongs to a picture that will move on, and if it does not. */
const TIMED_PATIENCE_MS = 1000;
const PATIENCE_MS = 4000;

/** An estimate, in milliseconds. */
export const speakingTime = (text: string): number =>
  Math.round((1000 * text.length) / CHARACTERS_A_SECOND);

export function schedule(beats: Beat[]): Line[] {
  const lines: Line[] = [];
  let free = Number.NEGATIVE_INFINITY;
  // Chromium 68's sort is stable only for short lists, so equal times are ordered explicitly.
  const inOrder = [...beats].sort((a, b) => a.at - b.at || beats.indexOf(a) - beats.indexOf(b));
  for (const beat of inOrder) {
    const from = Math.max(beat.at, free + (beat.pause ?? 0));
    const text = wordingFor(beat, (beat.endBy ?? Number.POSITIVE_INFINITY) - from);
    if (!text) continue;
    const patience = beat.endBy === undefined ? PATIENCE_MS : TIMED_PATIENCE_MS;
    lines.push({ id: beat.id, text, from, until: from + patience });
    free = from + speakingTime(text);
  }
  return lines;
}

function wordingFor(beat: Beat, timeLeft: number): string | undefined {
  const wordings = beat.wordings.filter(Boolean);
  const fitting = wordings.find((text) => speakingTime(text) <= timeLeft);
  if (fitting || beat.optional || timeLeft < TIMED_PATIENCE_MS) return fitting;
  return wordings.sort((a, b) => a.length - b.length)[0];
}
