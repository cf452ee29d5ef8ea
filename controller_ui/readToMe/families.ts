/** A guess in two taps: the board as twelve families of colours, and a few shades of each. */

import { luminanceOf } from "../../common_ui/board/colours";
import { placeOfCell, stepsBetween } from "../../common_ui/board/geometry";
import type { Board } from "../../common_ui/protocol";
import { t, tIfKnown } from "../../common_ui/strings/i18n";
import { regionOf } from "../../common_ui/view/pawns";

/** With the way back, they fill the same twelve places as the families. */
const SHADES = 11;
const IMPROVING_PASSES = 4;
/** A family's typical shade may lie a step further from its middle for being this much stronger. */
const STRENGTH_A_STEP = 30;

/** Each is one or two of the board's regions, or the lighter or the darker half of a large one. */
const FAMILIES: { regions: string[]; half?: "light" | "dark" }[] = [
  { regions: ["red"] },
  { regions: ["orange"] },
  { regions: ["yellow"] },
  { regions: ["pink"] },
  { regions: ["brown"] },
  { regions: ["green"], half: "light" },
  { regions: ["purple"] },
  { regions: ["blue"], half: "light" },
  { regions: ["green"], half: "dark" },
  { regions: ["neutral", "grey"] },
  { regions: ["blue"], half: "dark" },
  { regions: ["blue_green"] },
];

export interface Family {
  regions: string[];
  half?: "light" | "dark";
  cells: string[];
  /** From the lightest to the darkest. */
  shades: string[];
  /** The shade that stands for the whole family. */
  typical: string;
}

const known = new WeakMap<Board, Family[]>();

export function familiesOf(board: Board): Family[] {
  const families = known.get(board) ?? FAMILIES.map((family) => gather(board, family));
  known.set(board, families);
  return families;
}

export function familyName({ regions, half }: Family): string {
  const hue = regions.map((region) => tIfKnown(`region.${region}`)).join(", ");
  return half ? t(`tone.${half}`, { hue }) : hue;
}

/** A blocked shade gives its place to the nearest free cell, so that no other moves under a finger. */
export function freeShades({ cells, shades }: Family, blocked: string[]): string[] {
  let spare = cells.filter((cell) => !shades.includes(cell) && !blocked.includes(cell));
  return shades
    .map((shade) => {
      if (!blocked.includes(shade)) return shade;
      const substitute = nearest(spare, shade);
      spare = spare.filter((cell) => cell !== substitute);
      return substitute;
    })
    .filter((shade) => shade !== undefined);
}

export const nearest = (cells: string[], to: string): string | undefined =>
  least(cells, (cell) => remoteness(cell, to));

function gather(board: Board, { regions, half }: (typeof FAMILIES)[number]): Family {
  const light = (cell: string): number => luminanceOf(board.cells[cell] ?? "");
  const lightestFirst = (a: string, b: string): number => light(b) - light(a);
  const all = Object.keys(board.cells)
    .filter((cell) => regions.includes(regionOf(board, cell)))
    .sort(lightestFirst);
  const middle = all.length >> 1;
  const cells = !half ? all : half === "light" ? all.slice(0, middle) : all.slice(middle);
  const shades = spreadOver(cells).sort(lightestFirst);
  const family = { regions, half, cells, shades };
  return { ...family, typical: typicalOf(board, family) ?? "" };
}

/** A child's red is the strongest red, as long as that does not lie on the border with orange. */
function typicalOf(board: Board, family: Omit<Family, "typical">): string | undefined {
  const { regions, half, cells, shades } = family;
  const strength = (shade: string): number => strengthOf(board.cells[shade] ?? "");
  if (regions.includes("neutral")) return least(shades.slice(0, SHADES >> 1), strength);
  // The strongest shades of two halves lie side by side, and would look alike.
  const outer = half === "light" ? shades.slice(0, SHADES >> 1) : shades.slice(-(SHADES >> 1));
  const offCentre = (shade: string): number =>
    cells.reduce((sum, cell) => sum + stepsBetween(cell, shade), 0) / cells.length;
  return least(
    half ? outer : shades,
    (shade) => offCentre(shade) - strength(shade) / STRENGTH_A_STEP,
  );
}

/** How far a colour is from grey, from 0 to 255. */
function strengthOf(colour: string): number {
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return Math.max(...channels) - Math.min(...channels);
}

/** It grows steeply with the steps, which are what scores, so that no cell is left far from all. */
function remoteness(a: string, b: string): number {
  const [from, to] = [placeOfCell(a), placeOfCell(b)];
  return stepsBetween(a, b) ** 4 + Math.hypot(from.row - to.row, from.column - to.column) / 4;
}

/** Chooses shades so that every cell has one nearby. Each in turn moves to where it helps most. */
function spreadOver(cells: string[]): string[] {
  if (cells.length <= SHADES) return [...cells];
  const costs = cells.map((a) => cells.map((b) => remoteness(a, b)));
  const chosen: number[][] = [];
  for (let turn = 0; turn < SHADES * IMPROVING_PASSES; turn++) {
    const others = chosen.filter((_, place) => place !== turn % SHADES);
    const without = cells.map((_, cell) => Math.min(...others.map((row) => row[cell] ?? 0)));
    const total = (row: number[]): number =>
      row.reduce((sum, cost, cell) => sum + Math.min(cost, without[cell] ?? 0), 0);
    chosen[turn % SHADES] = least(costs, total) ?? [];
  }
  return cells.filter((_, cell) => chosen.includes(costs[cell] ?? []));
}

function least<T>(items: T[], measure: (item: T) => number): T | undefined {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}
