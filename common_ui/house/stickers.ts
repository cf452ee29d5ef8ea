/**
 * Lays a house's cues out on the board as stickers, each on or beside its own cell.
 *
 * Stickers never overlap. The best cues get the first page and the largest letters, and those that
 * find no room go on to the next page. All sizes are in cells.
 */

import { COLUMNS, placeOfCell, ROWS } from "../board/geometry";

export interface Sticker {
  cell: string;
  lines: { text: string; size: number }[];
  left: number;
  top: number;
  width: number;
  height: number;
}

interface Paper {
  /** Whether the board is turned on its side, to fill a tall screen. */
  upright: boolean;
  /** The smallest letters that can be read on this screen. */
  smallest: number;
  /** The width of a text whose letters have the size 1. */
  measure: (text: string) => number;
}

export const LINE_HEIGHT = 1.1;
/** The space round a sticker's text, as a share of its letters' size. */
const PADDING = 0.2;
const LARGEST = 1.5;
/** The letters' size is this over the root of the number of stickers, so a few cues are large. */
const SIZE_OF_ONE = 3.7;
const SECOND_LINE = 0.68;
/** The first few stickers of a page are up to this much larger than the rest. */
const STAR_GAIN = 0.45;
const STARS = 8;
const MOST_LINES = 2;
const WIDEST = 13;
/** What the widest sticker leaves of the board's width, for its margins. */
const SPARE = 3;
const GAP = 0.14;
/** How far a sticker may move from its cell, in its own widths and heights, the nearest first. */
const NUDGES_DOWN = [0, -0.55, 0.55, -1.1, 1.1];
const NUDGES_RIGHT = [0, -0.35, 0.35];
/** A sticker's edge stays within this distance of its cell's middle. */
const FURTHEST = 1;

export const paperSize = (upright: boolean): [number, number] =>
  upright ? [ROWS, COLUMNS] : [COLUMNS, ROWS];

/** The middle of a cell. The upright board is turned clockwise, so its first column is on top. */
export function middleOf(cell: string, upright: boolean): [number, number] {
  const { row, column } = placeOfCell(cell);
  return upright ? [ROWS - row - 0.5, column + 0.5] : [column + 0.5, row + 0.5];
}

/** `cues` has the best first. Each of them is on exactly one of the pages. */
export function stickerPages(cues: { cell: string; text: string }[], paper: Paper): Sticker[][] {
  const pages: Sticker[][] = [];
  let waiting = groupByCell(cues);
  const usual = Math.max(paper.smallest, SIZE_OF_ONE / Math.sqrt(waiting.length));
  while (waiting.length) {
    const page: Sticker[] = [];
    waiting = waiting.filter((group) => {
      const gain = 1 + STAR_GAIN * Math.max(0, 1 - page.length / STARS);
      const sizes = [Math.min(LARGEST, usual * gain), paper.smallest];
      const sticker = findRoom(group, sizes, page, paper);
      if (sticker) page.push(sticker);
      return !sticker;
    });
    pages.push(page);
  }
  return pages;
}

interface Group {
  cell: string;
  texts: string[];
}

/** A round's two cues mean the same cell, so they share a sticker. */
function groupByCell(cues: { cell: string; text: string }[]): Group[] {
  const groups: Group[] = [];
  const latest = new Map<string, Group>();
  for (const { cell, text } of cues) {
    const group = latest.get(cell);
    if (group && group.texts.length < MOST_LINES) {
      group.texts.push(text);
    } else {
      const begun = { cell, texts: [text] };
      groups.push(begun);
      latest.set(cell, begun);
    }
  }
  return groups;
}

/** On an empty page it always succeeds, because no sticker is wider than the board. */
function findRoom(group: Group, sizes: number[], page: Sticker[], paper: Paper): Sticker | null {
  const [x, y] = middleOf(group.cell, paper.upright);
  const [boardWidth, boardHeight] = paperSize(paper.upright);
  for (const size of sizes) {
    const { lines, width, height } = cutOut(group.texts, size, paper);
    for (const down of NUDGES_DOWN) {
      for (const right of NUDGES_RIGHT) {
        const left = Math.max(GAP, Math.min(boardWidth - GAP - width, x + (right - 0.5) * width));
        const top = Math.max(GAP, Math.min(boardHeight - GAP - height, y + (down - 0.5) * height));
        const sticker = { cell: group.cell, lines, left, top, width, height };
        const strayed = Math.max(top - y, y - top - height) > FURTHEST;
        if (!strayed && !page.some((other) => overlap(sticker, other))) return sticker;
      }
    }
  }
  return null;
}

function cutOut(
  texts: string[],
  size: number,
  { measure, smallest, upright }: Paper,
): Pick<Sticker, "lines" | "width" | "height"> {
  const lines = texts.map((text, line) => {
    const wanted = line ? Math.max(smallest, size * SECOND_LINE) : size;
    // A very long cue takes more of the board before its letters become too small to read.
    const room = Math.min(
      paperSize(upright)[0] - SPARE,
      Math.max(WIDEST, smallest * measure(text)),
    );
    return { text, size: Math.min(wanted, room / measure(text)) };
  });
  const margins = 2 * PADDING * size;
  return {
    lines,
    width: Math.max(...lines.map((line) => line.size * measure(line.text))) + 2 * margins,
    height: lines.reduce((sum, line) => sum + line.size * LINE_HEIGHT, margins),
  };
}

function overlap(a: Sticker, b: Sticker): boolean {
  const apartX = a.left >= b.left + b.width + GAP || b.left >= a.left + a.width + GAP;
  const apartY = a.top >= b.top + b.height + GAP || b.top >= a.top + a.height + GAP;
  return !apartX && !apartY;
}
