/**
 * The teams' mascots. Like a pawn, each lies within about 17 units of its middle, has a dark and a
 * light line round it so that it shows on any colour, and has a shape of its own.
 */

import type { JSX } from "preact";
import type { Pen } from "../../board/Pawn";
import { type TeamId, teamColour } from "./teams";

const DARK = "#111";
const LIGHT = "#fff";
const PINK = "#ff96cb";
const AMBER = "#ffb01f";
const WATER = "#c9f1ff";

/** A path with its colour. With a width it is drawn as a line, and otherwise it is filled. */
type Layer = [path: string, colour: string, width?: number];

interface Drawing {
  /** The whole silhouette. Its parts may overlap. */
  outline: string[];
  details: Layer[];
}

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

/** One oval on each side of the middle. */
const ovals = (x: number, y: number, across: number, down = across): string =>
  oval(x, y, across, down) + oval(-x, y, across, down);

/** A path and its mirror image. It may have only absolute points, each written as "x y". */
const mirrored = (path: string): string =>
  path + path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x: string, y: string) => `${-x} ${y}`);

const SPOUT = "M-5-8Q-12-10-12.5-15Q-7-17-5-12Q-3-17 2.5-15Q2-10-5-8Z";

const DRAWINGS: Record<TeamId, Drawing> = {
  foxes: {
    outline: [
      "M-14-17L-4-9H4L14-17Q16-9 13.5-3L17.5 4Q10 11 0 16.5Q-10 11-17.5 4L-13.5-3Q-16-9-14-17Z",
    ],
    details: [
      [mirrored("M12.6 -13.4L7.4 -8.8L12.2 -5.4Z"), "#5c2508"],
      [mirrored("M17.5 4Q10 11 0 16.5L0 11Q4 2 17.5 4Z"), LIGHT],
      [oval(0, 12.4, 2.6, 2.1) + oval(-6, 0.2, 1.9, 2.3), DARK],
      ["M3.8 1Q6.2 -2 8.8 0.4M-9 -4.2L-4.4 -3.4", DARK, 1.4],
    ],
  },
  owls: {
    outline: [
      "M-14.5-16.5L-6-12Q0-13.5 6-12L14.5-16.5Q13.5-11 14.5-3Q16 16 0 16Q-16 16-14.5-3Q-13.5-11-14.5-16.5Z",
    ],
    details: [
      [mirrored("M14.6 2Q7.5 6 9.5 13.4Q14.6 9.6 14.6 2Z"), "#6a35c9"],
      [ovals(6.2, -3.4, 6.3), LIGHT],
      [ovals(5.4, -3.2, 3), DARK],
      [oval(6.4, -4.4, 1) + oval(-4.4, -4.4, 1), LIGHT],
      ["M0 0.4L2.8 3L0 7.6L-2.8 3Z", AMBER],
      [`${mirrored("M2 9.6Q3.8 12 5.6 9.6")}M-1.8 12.4Q0 14.8 1.8 12.4`, "#6a35c9", 1.1],
    ],
  },
  bees: {
    outline: [
      mirrored("M6 -2Q9 -13 15.5 -10Q21 -4 10 4Z"),
      mirrored("M2 -8L4.6 -15L6.2 -14.4L4 -7Z"),
      ovals(5.8, -15.2, 2.1),
      "M-3 13L0 18L3 13Z",
      oval(0, 2.4, 12, 12.6),
    ],
    details: [
      [mirrored("M8.4 -6.6Q11.4 -12 15.5 -10Q20 -5 12 2.2Q11.8 -3 8.4 -6.6Z"), WATER],
      [mirrored("M2.6 -9.9L4.6 -15L6.2 -14.4L4.7 -9.2Z"), DARK],
      [ovals(5.8, -15.2, 2.1), DARK],
      ["M-11.9 4Q0 8 11.9 4L11 7.6Q0 11.6 -11 7.6Z", DARK],
      ["M-8.8 11Q0 14 8.8 11Q6 14 2 14.9L0 18L-2 14.9Q-6 14 -8.8 11Z", DARK],
      [ovals(4.4, -3.4, 1.9, 2.3), DARK],
      [ovals(8, 0.6, 1.8, 1.2), "#ff9024"],
      ["M-2.6 1Q0 3.8 2.6 1", DARK, 1.3],
    ],
  },
  frogs: {
    outline: [ovals(8.4, -8.4, 6.6), oval(0, 3.6, 17, 11.6)],
    details: [
      [ovals(8.4, -8.6, 4.4), LIGHT],
      [oval(7.6, -8, 2.3) + oval(-7.6, -9, 2.3) + ovals(2, -0.8, 0.7), DARK],
      ["M-11 3Q0 6 11 3Q8.5 12.4 0 12.4Q-8.5 12.4 -11 3Z", DARK],
      ["M-4.6 11.6Q-3.6 7.6 1 8Q5 8 5.4 11.2Q0.4 13.4 -4.6 11.6Z", "#ff6f91"],
      [ovals(13.4, 1.2, 1.7, 1.2), "#2a9a34"],
    ],
  },
  whales: {
    outline: [
      SPOUT,
      "M-17.5 5Q-17.5-6.5-5-6.5Q4-6.5 7 1Q10 3.5 11-2Q6.5-4 7-10Q11-9.5 12.6-6.5Q14.5-9.5 18.5-9.5Q18.5-4 15-2Q16 15-4 15Q-17.5 15-17.5 5Z",
    ],
    details: [
      [SPOUT, WATER],
      ["M-17.3 7.4Q-6 11 0 7.6Q2 12 6 13.2Q2 15 -4 15Q-16 15 -17.3 7.4Z", LIGHT],
      [oval(-5, 1.6, 2, 2.3), DARK],
      [oval(-0.6, 4.4, 1.8, 1.1), PINK],
      ["M-17 7.4Q-8 10.6 -2.4 7.8", DARK, 1.3],
    ],
  },
  cats: {
    outline: [
      "M-13.5-16L-5-9.5Q0-10.5 5-9.5L13.5-16Q15.5-9 14.5-4Q20 14.5 0 14.5Q-20 14.5-14.5-4Q-15.5-9-13.5-16Z",
    ],
    details: [
      [mirrored("M12.4 -12.4L7.8 -8.6L12.6 -5.8Z"), "#c93a86"],
      [`${mirrored("M3 -8.6L2.6 -5.8")}M0 -9L0 -5`, "#c93a86", 1.3],
      [ovals(6.4, 0, 3.7, 3.2), "#f3ffb0"],
      [`${ovals(6.4, 0, 1.4, 3)}M-1.9 4.2L1.9 4.2L0 6.6Z`, DARK],
      [mirrored("M0 6.4Q1.6 10 4.2 7.8"), DARK, 1.2],
      [mirrored("M9 5.6L17.6 4.2M9 8L16.8 9.8"), DARK, 0.9],
    ],
  },
};

function layersOf(team: TeamId): Layer[] {
  const [colour, { outline, details }] = [teamColour(team), DRAWINGS[team]];
  const silhouette = (ink: string, width?: number): Layer[] =>
    outline.map((path) => [path, ink, width]);
  return [...silhouette("#000", 4), ...silhouette(LIGHT, 2.4), ...silhouette(colour), ...details];
}

/** The mascot inside another drawing, where a `PawnShape` could stand. */
export function MascotShape({ team }: { team: TeamId }): JSX.Element {
  return (
    <g class="pawn" data-mascot={team}>
      {layersOf(team).map(([path, colour, width], layer) =>
        width ? (
          <path key={layer} d={path} fill="none" stroke={colour} stroke-width={width} />
        ) : (
          <path key={layer} d={path} fill={colour} />
        ),
      )}
    </g>
  );
}

export function Mascot({ team }: { team: TeamId }): JSX.Element {
  return (
    <svg class="pawn-icon mascot" viewBox="-21 -21 42 42" aria-hidden="true">
      <MascotShape team={team} />
    </svg>
  );
}

/** Paints on a canvas what `MascotShape` draws in SVG. */
export function paintMascot(pen: Pen, team: TeamId, x: number, y: number, scale: number): void {
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  Object.assign(pen, { lineJoin: "round", lineCap: "round" });
  for (const [path, colour, lineWidth] of layersOf(team)) {
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth });
    if (lineWidth) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
  }
  pen.restore();
}
