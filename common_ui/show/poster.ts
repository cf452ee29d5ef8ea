/** The evening as a picture to send to the group: the players on top, and each colour with its cues. */

import type { Pen } from "../board/Pawn";
import { modeOf } from "../modes";
import type { Board } from "../protocol";
import { locale } from "../strings/i18n";
import type { View } from "../view/view";
import { waitingLine } from "../view/wording";
import { type Block, DARK, EDGE, gap, LIGHT, NOTE, PANEL, stacked, write } from "./posterParts";

/** A poster takes the first of these at which its people fit, so that a crowd's is no thin strip. */
const WIDTHS = [1080, 1360, 1640, 1920];
/** How high the people may stand, as a share of the width. */
const [TALL_SHARE, WIDE_SHARE] = [3 / 2, 8 / 9];

export interface Occasion {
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
  const { poster } = modeOf(view);
  const headAt = (width: number): Block =>
    stacked([heading(view, day, headline, width), ...poster.people(view, width), gap(20)]);
  const share = wide ? WIDE_SHARE : TALL_SHARE;
  const width = WIDTHS.find((each) => headAt(each).height <= each * share) ?? Math.max(...WIDTHS);
  const head = headAt(width);
  const fitted = wide ? Math.max(head.height, Math.round(width * share)) : undefined;
  const rounds = stacked(poster.rounds(view, board, width, fitted));
  canvas.width = wide ? 2 * width : width;
  canvas.height = fitted ?? head.height + rounds.height;

  pen.fillStyle = wide ? PANEL : DARK;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  stacked([gap(fitted ? (fitted - head.height) / 2 : 0), head]).draw(pen);
  pen.translate(wide ? width : 0, wide ? 0 : head.height);
  rounds.draw(pen);
  return new Promise((done) => canvas.toBlob((blob) => done(blob && URL.createObjectURL(blob))));
}

function heading(view: View, day: Date, headline: string, width: number): Block {
  const room = width - 2 * EDGE;
  const date = day.toLocaleDateString(locale(), { day: "numeric", month: "long", year: "numeric" });
  const draw = (pen: Pen): void => {
    write(pen, "HueCue", EDGE, 62, room, { size: 44, colour: LIGHT, align: "left" });
    write(pen, date, width - EDGE, 62, room, { ...NOTE, align: "right" });
    write(pen, headline, width / 2, 165, room, { size: 104, colour: LIGHT });
    write(pen, modeOf(view).resultReason(view), width / 2, 240, room, NOTE);
  };
  return { height: 270, draw };
}
