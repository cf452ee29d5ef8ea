/** What posters are made of: blocks that stand one under another, text that fits, and lists of names. */

import { type Pen, paintPawn } from "../board/Pawn";
import { isolated } from "../strings/i18n";
import { findPlayer, type RoomView } from "../view/view";
import { awardOf, awardTitle } from "./awards";
import { byName } from "./ranking";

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
  /** A long text is made narrower as well as smaller, so that it can still be read. */
  condensed?: boolean;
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
  const share = Math.min(1, width / pen.measureText(text).width);
  const fitted = size * (type.condensed ? Math.sqrt(share) : share);
  Object.assign(pen, { font: font(fitted), fillStyle: colour, textAlign: align });
  pen.fillText(text, x, y + 0.35 * fitted, width);
  return Math.min(width, pen.measureText(text).width);
}

/** A line that says what the blocks under it are. */
export const caption = (text: string, width: number): Block => ({
  height: 76,
  draw: (pen) => void write(pen, text, width / 2, 36, width - 2 * EDGE, NOTE),
});

const ROSTER_ROW = 72;
const NARROWEST_COLUMN = 300;

/** Players by name, in columns that read downwards between `left` and `right`, with their awards. */
export function roster(view: RoomView, ids: string[], left: number, right: number): Block {
  const players = byName(ids.map((id) => findPlayer(view, id)));
  const most = Math.floor((right - left) / NARROWEST_COLUMN);
  const [rows, column] = [Math.ceil(players.length / most), (right - left) / most];
  const draw = (pen: Pen): void =>
    players.forEach((player, index) => {
      const [x, y] = [
        left + Math.floor(index / rows) * column,
        ((index % rows) + 0.5) * ROSTER_ROW,
      ];
      const award = awardOf(view, player.id);
      const line = (text: string, down: number, type: Type): number =>
        write(pen, text, x + 64, y + down, column - 80, {
          ...type,
          align: "left",
          condensed: true,
        });
      paintPawn(pen, player, x + 28, y, 1.45);
      line(isolated(player.name), award ? -12 : 0, { size: 29, colour: LIGHT, weight: 900 });
      if (award) line(awardTitle(view, award), 17, { size: 20, colour: GOLD, weight: 800 });
    });
  return { height: rows * ROSTER_ROW, draw };
}
