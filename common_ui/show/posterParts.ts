/** What posters are made of: blocks that stand one under another, text that fits, and lists of names. */

import { type Pen, paintPawn } from "../board/Pawn";
import { isolated } from "../strings/i18n";
import { findPlayer, type RoomView } from "../view/view";
import { awardOf, awardTitle } from "./awards";

export const EDGE = 56;
export const [DARK, PANEL, LIGHT, SOFT, GOLD] = [
  "#141414",
  "#262626",
  "#f5f5f5",
  "#b8b8b8",
  "#ffd61f",
];

/** A strip across the poster. The pen's origin is at its top left. */
export interface Block {
  height: number;
  draw: (pen: Pen) => void;
}

export const gap = (height: number): Block => ({ height, draw: () => {} });

export function stacked(blocks: Block[]): Block {
  const draw = (pen: Pen): void => {
    let top = 0;
    for (const block of blocks) {
      pen.save();
      // A block that began between two pixels would leave a seam.
      pen.translate(0, Math.floor(top));
      block.draw(pen);
      pen.restore();
      top += block.height;
    }
  };
  return { height: blocks.reduce((sum, { height }) => sum + height, 0), draw };
}

export interface Type {
  size: number;
  colour: string;
  weight?: number;
  align?: CanvasTextAlign;
}

export const NOTE: Type = { size: 30, colour: SOFT, weight: 700 };

/** Writes one line, no wider than `width`, with its middle at the height `y`. Returns its width. */
export function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  width: number,
  type: Type,
): number {
  const { size, colour, align = "center", weight = 1000 } = type;
  const font = (pixels: number): string => `${weight} ${pixels}px Nunito, sans-serif`;
  pen.font = font(size);
  const fitted = size * Math.min(1, width / pen.measureText(text).width);
  Object.assign(pen, { font: font(fitted), fillStyle: colour, textAlign: align });
  pen.fillText(text, x, y + 0.35 * fitted);
  return pen.measureText(text).width;
}

/** A line that says what the blocks under it are. */
export const caption = (text: string, width: number): Block => ({
  height: 76,
  draw: (pen) => void write(pen, text, width / 2, 36, width - 2 * EDGE, NOTE),
});

/** A player on a poster. One without a place is there by name alone. */
export interface Entry {
  id: string;
  placed?: { place: number; score: number };
}

const ROSTER_ROW = 72;
const NARROWEST_COLUMN = 300;

/** Many players in columns that read downwards, between `left` and `right`, each with their award. */
export function roster(view: RoomView, entries: Entry[], left: number, right: number): Block {
  const most = Math.floor((right - left) / NARROWEST_COLUMN);
  const [rows, column] = [Math.ceil(entries.length / most), (right - left) / most];
  const indent = entries.some(({ placed }) => placed) ? 44 : 0;
  const drawEntry = (pen: Pen, { id, placed }: Entry, x: number, y: number): void => {
    const [player, award] = [findPlayer(view, id), awardOf(view, id)];
    const [start, end] = [x + indent + 64, x + column - 22];
    const line = (text: string, down: number, room: number, type: Type): number =>
      write(pen, text, start, y + down, room, { ...type, align: "left" });
    const nameAt = award ? -12 : 0;
    let room = end - start;
    if (placed) {
      write(pen, `${placed.place}`, x + 36, y, 38, { ...NOTE, size: 24, align: "right" });
      const type: Type = { size: 28, colour: SOFT, align: "right" };
      room -= write(pen, `${placed.score}`, end, y + nameAt, 60, type) + 10;
    }
    paintPawn(pen, player, x + indent + 28, y, 1.45);
    line(isolated(player.name), nameAt, room, { size: 29, colour: LIGHT, weight: 900 });
    if (award)
      line(awardTitle(view, award), 17, end - start, { size: 20, colour: GOLD, weight: 800 });
  };
  const draw = (pen: Pen): void =>
    entries.forEach((entry, index) => {
      const x = left + Math.floor(index / rows) * column;
      drawEntry(pen, entry, x, ((index % rows) + 0.5) * ROSTER_ROW);
    });
  return { height: rows * ROSTER_ROW, draw };
}
