/** The recap as a picture. Plain http has no share sheet, so it is offered as a download. */

import type { Board } from "../common_ui/protocol";
import { cuesOf, highlights, playedRounds } from "../common_ui/recap";
import { nameOf, tieLines, type View, waitingLine } from "../common_ui/view";
import { t } from "../common_ui/words";

const WIDTH = 1080;
const EDGE = 70;
const HEAD = 256;
const LINE = 48;
const ROW = 130;
const TILE = 104;

export function recapPicture(view: View, board: Board): Promise<string | null> {
  const lines = [
    ...view.standings.map(
      ({ player, score }, place) =>
        `${place + 1}. ${nameOf(view, player)} · ${t("points", { count: score })}`,
    ),
    ...tieLines(view),
  ];
  const rows = [
    ...highlights(view),
    ...playedRounds(view).map((round) => ({
      title: cuesOf(round),
      text: `${round.target} · ${nameOf(view, round.giver)}`,
      cells: [round.target],
    })),
  ];
  const top = HEAD + lines.length * LINE;
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = top + rows.length * ROW + EDGE;
  const pen = canvas.getContext("2d");
  if (!pen) return Promise.resolve(null);

  const write = (text: string, x: number, y: number, size: number, soft = false): void => {
    const font = (pixels: number): string => `${soft ? 600 : 900} ${pixels}px Nunito, sans-serif`;
    pen.font = font(size);
    pen.font = font(size * Math.min(1, (WIDTH - EDGE - x) / pen.measureText(text).width));
    pen.fillStyle = soft ? "#b8b8b8" : "#f5f5f5";
    pen.fillText(text, x, y);
  };
  pen.fillStyle = "#141414";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  write("HueCue", EDGE, 100, 40, true);
  write(waitingLine(view), EDGE, 190, 76);
  for (const [number, line] of lines.entries()) write(line, EDGE, HEAD + number * LINE, 36, true);
  rows.forEach(({ title, text, cells }, row) => {
    const y = top + row * ROW;
    cells.forEach((cell, column) => {
      pen.fillStyle = board.cells[cell] ?? "";
      pen.fillRect(EDGE + column * (TILE + 12), y, TILE, TILE);
    });
    const x = EDGE + cells.length * (TILE + 12) + 16;
    write(title, x, y + 46, 44);
    write(text, x, y + 92, 30, true);
  });
  return new Promise((done) => canvas.toBlob((blob) => done(blob && URL.createObjectURL(blob))));
}
