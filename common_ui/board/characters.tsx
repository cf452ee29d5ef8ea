/**
 * The characters that pawns are: ten bodies and eight faces. A body's outline and its initial tell
 * it apart without its colour. Each is drawn within 17 units of its middle.
 */

import type { JSX } from "preact";

const DARK = "#111";
const LIGHT = "#fff";

export interface Body {
  outline: string;
  colour: string;
  /** The colour of the face and the initial. */
  ink: string;
}

const body = (colour: string, ink: string, outline: string): Body => ({ outline, colour, ink });

/** In the order of the view's `pawn`. The strings `pawn.0` to `pawn.9` name them. */
export const BODIES = [
  body("#d81e2c", LIGHT, "M-14.5 0a14.5 14.5 0 1 0 29 0a14.5 14.5 0 1 0-29 0Z"),
  body("#1f62e0", LIGHT, "M-9-13H9q4 0 4 4V10q0 4-4 4H-9q-4 0-4-4V-9q0-4 4-4Z"),
  body("#ffd61f", DARK, "M0-17L7-10.5L16.5-7L12 3L11.5 15L0 13.5L-11.5 15L-12 3L-16.5-7L-7-10.5Z"),
  body("#13853a", LIGHT, "M-14-14H0A14 14 0 0 1 14 0V14H0A14 14 0 0 1-14 0Z"),
  body("#ff9024", DARK, "M-6-12Q0-21 6-12L16 8Q18 14.5 11 14.5H-11Q-18 14.5-16 8Z"),
  body("#8b3ddb", LIGHT, "M-13.5-16L-5-11H5L13.5-16V2Q13.5 15 0 15T-13.5 2Z"),
  body("#3fdcea", DARK, "M0-17Q14-9 14 2A14 13.5 0 0 1-14 2Q-14-9 0-17Z"),
  body("#ff96cb", DARK, "M0-11C5-18 17-14 16-3C15 6 7 12 0 17C-7 12-15 6-16-3C-17-14-5-18 0-11Z"),
  body("#f4f4f4", DARK, "M-13 16V-2a13 13 0 0 1 26 0V16L8.5 12.5L4.5 16L0 13.5L-4.5 16L-8.5 12.5Z"),
  body("#8a5427", LIGHT, "M-12-5A6 6 0 1 1-4.5-11.5H4.5A6 6 0 1 1 12-5A13.5 13.5 0 1 1-12-5Z"),
] as const;

/** Guests without a seat share one grey body, so that none is mistaken for a player. */
export const ONLOOKER = body("#555", LIGHT, "M-12 14V-2a12 12 0 0 1 24 0V14Z");

/** A dot at each of these distances from the face's middle. */
const dots = (radius: number, ...places: number[]): string =>
  places
    .map((x) => `M${x - radius} 0a1 1 0 0 0 ${2 * radius} 0a1 1 0 0 0 ${-2 * radius} 0`)
    .join("");

/** What is filled and what is a line, in the order of the view's `face`. */
export const FACES = [
  [dots(2.1, -4.5, 4.5), ""],
  ["", "M-7 1q2.5-4.5 5 0M2 1q2.5-4.5 5 0"],
  [dots(1.3, -4.5, 4.5), `${dots(3.4, -4.5, 4.5)}M-1 0h2`],
  ["M-8.5-2.5h17v2q0 3.5-3.8 3.5T1-.5h-2q0 3.5-3.7 3.5T-8.5-.5Z", ""],
  [dots(2.1, -4.5), "M2 .5q2.5-2.5 5 0"],
  [dots(2, -4, 4), "M-4-2v-2M-6-1l-1.5-1.5M-2-1l1-1.5M4-2v-2M6-1l1.5-1.5M2-1l-1-1.5"],
  [dots(1.8, -4.5, 4.5), "M-7-3.2q2-2 4.5-1.2M7-3.2q-2-2-4.5-1.2"],
  [dots(1.7, 0), dots(3.7, 0)],
] as const;

export function Face({ face, ink }: { face: number; ink: string }): JSX.Element {
  const [filled, lines] = FACES[face] ?? FACES[0];
  return (
    <g transform="translate(0 -5.6)">
      <path d={filled} fill={ink} />
      <path d={lines} class="lines" stroke={ink} />
    </g>
  );
}
