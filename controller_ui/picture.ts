/**
 * Draws the recap as a picture. It is offered as a download, because plain http has no Web Share.
 */

import { isolated, t } from "../common_ui/i18n";
import type { Board } from "../common_ui/protocol";
import { cuesOf, highlights, playedRounds } from "../common_ui/recap";
import { nameOf, tieLines, type View, waitingLine } from "../common_ui/view";

const WIDTH = 1080;
const EDGE = 70;
const HEAD = 256;
const LINE = 48;
const LINE_SIZE = 36;
const ROW = 130;
const TILE = 104;

export function recapPicture(view: View, board: Board): Promise<string | null> {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!context) return Promise.resolve(null);
  const lines = view.standings.map(({ player, score }, place) => {
    const name = isolated(nameOf(view, player));
    return `${place + 1}. ${name} · ${t("points", { count: score })}`;
  });
  context.font = font(LINE_SIZE, true);
  for (const tie of tieLines(view)) lines.push("", ...wrapped(context, tie));
  const rows = [
    ...highlights(view),
    ...playedRounds(view).map((round) => ({
      title: cuesOf(round),
      text: `${round.target} · ${nameOf(view, round.giver)}`,
      cells: [round.target],
    })),
  ];
  const top = HEAD + lines.length * LINE;
  canvas.width = WIDTH;
  canvas.height = top + rows.length * ROW + EDGE;

  const write = (text: string, x: number, y: number, size: number, soft = false): void => {
    context.font = font(size, soft);
    context.font = font(
      size * Math.min(1, (WIDTH - EDGE - x) / context.measureText(text).width),
      soft,
    );
    context.fillStyle = soft ? "#b8b8b8" : "#f5f5f5";
    context.fillText(text, x, y);
  };
  context.fillStyle = "#141414";
  context.fillRect(0, 0, canvas.width, canvas.height);
  write("HueCue", EDGE, 100, 40, true);
  write(waitingLine(view), EDGE, 190, 76);
  for (const [number, line] of lines.entries())
    write(line, EDGE, HEAD + number * LINE, LINE_SIZE, true);
  rows.forEach(({ title, text, cells }, row) => {
    const y = top + row * ROW;
    cells.forEach((cell, column) => {
      context.fillStyle = board.cells[cell] ?? "";
      context.fillRect(EDGE + column * (TILE + 12), y, TILE, TILE);
    });
    const x = EDGE + cells.length * (TILE + 12) + 16;
    write(title, x, y + 46, 44);
    write(text, x, y + 92, 30, true);
  });
  return new Promise((done) => canvas.toBlob((blob) => done(blob && URL.createObjectURL(blob))));
}

const font = (size: number, soft: boolean): string =>
  `${soft ? 600 : 900} ${size}px Nunito, sans-serif`;

/** Splits a sentence into lines that fit across the picture in the canvas's present font. */
function wrapped(context: CanvasRenderingContext2D, sentence: string): string[] {
  const lines: string[] = [];
  for (const word of sentence.split(" ")) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (lines.length && context.measureText(longer).width <= WIDTH - 2 * EDGE)
      lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}
