/** The evening as a picture to send to the group: the players on top, and each colour with its cues. */

import { inkOn } from "../board/colours";
import { type Pen, paintPawn } from "../board/Pawn";
import { modeOf } from "../modes";
import type { Board } from "../protocol";
import { isolated, locale, t } from "../strings/i18n";
import { findPlayer, nameOf, type View } from "../view/view";
import { waitingLine } from "../view/wording";
import { awardOf, awardTitle, type Played, playedRounds, posterCues } from "./awards";

const WIDTH = 1080;
const EDGE = 56;
const TOP = 270;
const PLAYER_HEIGHT = 290;
const PLAYERS_IN_A_ROW = 5;
const MOST_PLAYERS = 10;
/** The colours share this height, unless each would then be lower than `LOWEST_BAND`. */
const ALL_BANDS = 840;
const LOWEST_BAND = 96;
const WIDE_HEIGHT = 960;
/** More would be too low to read on a TV, and too large a picture for a phone to draw. */
const [MOST_WIDE_ROUNDS, MOST_ROUNDS] = [30, 60];
const SWATCH_WIDTH = 34;
const [DARK, PANEL, LIGHT, SOFT, GOLD] = ["#141414", "#262626", "#f5f5f5", "#b8b8b8", "#ffd61f"];

interface Type {
  size: number;
  colour: string;
  weight?: number;
  align?: CanvasTextAlign;
}

const NOTE: Type = { size: 30, colour: SOFT, weight: 700 };

interface Occasion {
  day?: Date;
  headline?: string;
  /** Puts the colours beside the players and not under them, to fill a TV. */
  wide?: boolean;
}

/** Returns the address of a PNG. It is offered as a download, because plain http has no Web Share. */
export function posterImage(
  view: View,
  board: Board,
  { day = new Date(), headline = waitingLine(view), wide }: Occasion = {},
): Promise<string | null> {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) return Promise.resolve(null);
  const rounds = playedRounds(view).slice(-(wide ? MOST_WIDE_ROUNDS : MOST_ROUNDS));
  const rows = Math.ceil(Math.min(MOST_PLAYERS, view.standings.length) / PLAYERS_IN_A_ROW);
  const head = TOP + rows * PLAYER_HEIGHT + 20;
  const band = wide
    ? WIDE_HEIGHT / rounds.length
    : Math.max(LOWEST_BAND, Math.round(ALL_BANDS / Math.max(3, rounds.length)));
  canvas.width = wide ? 2 * WIDTH : WIDTH;
  canvas.height = wide ? WIDE_HEIGHT : head + rounds.length * band;

  pen.fillStyle = wide ? PANEL : DARK;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.save();
  if (wide) pen.translate(0, (WIDE_HEIGHT - head) / 2);
  drawHeading(pen, view, day, headline);
  drawPlayers(pen, view, rows);
  pen.restore();
  pen.translate(wide ? WIDTH : 0, wide ? 0 : head);
  rounds.forEach((round, number) => {
    const top = Math.floor(number * band);
    drawRound(pen, view, round, board, top, Math.ceil(band));
  });
  return new Promise((done) => canvas.toBlob((blob) => done(blob && URL.createObjectURL(blob))));
}

function drawHeading(pen: Pen, view: View, day: Date, headline: string): void {
  const width = WIDTH - 2 * EDGE;
  const date = day.toLocaleDateString(locale(), { day: "numeric", month: "long", year: "numeric" });
  write(pen, "HueCue", EDGE, 62, width, { size: 44, colour: LIGHT, align: "left" });
  write(pen, date, WIDTH - EDGE, 62, width, { ...NOTE, align: "right" });
  write(pen, headline, WIDTH / 2, 165, width, { size: 104, colour: LIGHT });
  write(pen, modeOf(view).resultReason(view), WIDTH / 2, 240, width, NOTE);
}

function drawPlayers(pen: Pen, view: View, rows: number): void {
  const standings = view.standings.slice(0, MOST_PLAYERS);
  const inARow = Math.ceil(standings.length / rows);
  const column = Math.min(300, (WIDTH - EDGE) / inARow);
  standings.forEach(({ player, score }, place) => {
    const row = Math.floor(place / inARow);
    const inThisRow = Math.min(inARow, standings.length - row * inARow);
    const x = WIDTH / 2 + ((place % inARow) - (inThisRow - 1) / 2) * column;
    const y = TOP + row * PLAYER_HEIGHT;
    const award = awardOf(view, player);
    const line = (text: string, down: number, type: Type): number =>
      write(pen, text, x, y + down, column - 14, type);
    paintPawn(pen, findPlayer(view, player), x, y + 76, player === view.winner ? 4.4 : 3.4);
    line(isolated(nameOf(view, player)), 178, { size: 36, colour: LIGHT });
    if (award) line(awardTitle(view, award), 217, { size: 25, colour: GOLD, weight: 800 });
    if (!view.rating) line(t("points", { count: score }), 251, { ...NOTE, size: 25 });
  });
}

function drawRound(
  pen: Pen,
  view: View,
  round: Played,
  board: Board,
  top: number,
  height: number,
): void {
  const fill = board.cells[round.target] ?? DARK;
  const [colour, middle, size] = [inkOn(fill), top + height / 2, Math.min(84, height * 0.58)];
  const [first = "", second] = posterCues(view, round);
  // With no right answer, each player's colour is shown in place of a giver.
  const answers = round.topic && !round.giver ? round.pawns : [];
  const cuesWidth = WIDTH - 2 * EDGE - Math.max(130, answers.length * SWATCH_WIDTH);
  pen.fillStyle = fill;
  pen.fillRect(0, top, WIDTH, height);
  const width = second ? cuesWidth * 0.62 : cuesWidth;
  const used = write(pen, first, EDGE, middle, width, { size, colour, align: "left" }) + 24;
  if (second) {
    const type: Type = { size: size * 0.52, colour, weight: 700, align: "left" };
    write(pen, second, EDGE + used, middle + size * 0.14, cuesWidth - used, type);
  }
  answers.forEach(({ cell }, index) => {
    pen.fillStyle = board.cells[cell] ?? DARK;
    pen.fillRect(WIDTH - (index + 1) * SWATCH_WIDTH, top, SWATCH_WIDTH, height);
  });
  if (!round.giver) return;
  const giver = findPlayer(view, round.giver);
  paintPawn(pen, giver, WIDTH - EDGE - 34, middle, Math.min(2, height / 44));
}

/** Writes one line, no wider than `width`, with its middle at the height `y`. Returns its width. */
function write(pen: Pen, text: string, x: number, y: number, width: number, type: Type): number {
  const { size, colour, align = "center", weight = 1000 } = type;
  const font = (pixels: number): string => `${weight} ${pixels}px Nunito, sans-serif`;
  pen.font = font(size);
  const fitted = size * Math.min(1, width / pen.measureText(text).width);
  Object.assign(pen, { font: font(fitted), fillStyle: colour, textAlign: align });
  pen.fillText(text, x, y + 0.35 * fitted);
  return pen.measureText(text).width;
}
