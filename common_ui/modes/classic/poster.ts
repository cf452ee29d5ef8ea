/** The two halves of Classic's poster: who played, and each round's colour with its cues. */

import { inkOn } from "../../board/colours";
import { type Pen, paintPawn } from "../../board/Pawn";
import type { Board } from "../../protocol";
import { awardOf, awardTitle, type Played, playedRounds, posterCues } from "../../show/awards";
import {
  type Block,
  caption,
  DARK,
  EDGE,
  GOLD,
  LIGHT,
  NOTE,
  roster,
  type Type,
  write,
} from "../../show/posterParts";
import { byName, FEWEST_LEFT_OUT, listedSides, placesShown } from "../../show/ranking";
import { isolated, t } from "../../strings/i18n";
import { findPlayer, nameOf, type RoomView } from "../../view/view";

const PORTRAIT_HEIGHT = 290;
const PORTRAITS_IN_A_ROW = 5;
/** With more players than this, only the leaders are drawn large. */
const MOST_PORTRAITS = 10;
/** The colours share this height, unless each would then be lower than `LOWEST_BAND`. */
const ALL_BANDS = 840;
const LOWEST_BAND = 96;
/** More would be too low to read on a TV, and too large a picture for a phone to draw. */
const [MOST_FITTED_ROUNDS, MOST_ROUNDS] = [30, 60];
const SWATCH_WIDTH = 34;

export class ClassicPoster {
  /** Everybody who played. Those whose place is not shown come last, by name and with no points. */
  people(view: RoomView, width: number): Block[] {
    const { leaders, rest } = posterPlaces(view);
    const isSmall = leaders.length + rest.length <= MOST_PORTRAITS;
    return [
      ...portraits(view, leaders, width, !!view.winner),
      ...(rest.length ? [caption(t("poster.rest", { count: rest.length }), width)] : []),
      ...(isSmall ? portraits(view, rest, width, false) : [roster(view, rest, EDGE, width - EDGE)]),
    ];
  }

  /** A band for each round. Given a `height`, they share it. */
  rounds(view: RoomView, board: Board, width: number, height?: number): Block[] {
    const rounds = playedRounds(view).slice(-(height ? MOST_FITTED_ROUNDS : MOST_ROUNDS));
    const band = height
      ? height / rounds.length
      : Math.max(LOWEST_BAND, Math.round(ALL_BANDS / Math.max(3, rounds.length)));
    return rounds.map((round) => ({
      height: band,
      draw: (pen) => drawRound(pen, view, round, board, width, Math.ceil(band)),
    }));
  }
}

/** Those who are drawn in the order of their places, and the rest. A crowd is not told who was last. */
export function posterPlaces(view: RoomView): { leaders: string[]; rest: string[] } {
  const sides = listedSides(view).map(({ id }) => id);
  const { length } = sides;
  const most =
    length > MOST_PORTRAITS ? Math.min(MOST_PORTRAITS, length - FEWEST_LEFT_OUT) : length;
  const leaders = sides.splice(0, placesShown(view, most));
  const rest = byName([...sides, ...leavers(view)].map((id) => findPlayer(view, id)));
  return { leaders, rest: rest.map(({ id }) => id) };
}

/** Those who played and went before the end. Somebody who was removed is not among them. */
export function leavers(view: RoomView): string[] {
  const ranked = view.standings.map(({ player }) => player);
  return view.others
    .filter(({ id, status }) => status === "left" && !ranked.includes(id))
    .map(({ id }) => id);
}

function portraits(view: RoomView, ids: string[], width: number, withPoints: boolean): Block[] {
  const rows = Math.ceil(ids.length / PORTRAITS_IN_A_ROW);
  const inARow = Math.ceil(ids.length / rows);
  const column = Math.min(300, (width - EDGE) / inARow);
  return Array.from({ length: rows }, (_, row) => {
    const these = ids.slice(row * inARow, (row + 1) * inARow);
    const draw = (pen: Pen): void =>
      these.forEach((id, index) => {
        const x = width / 2 + (index - (these.length - 1) / 2) * column;
        const award = awardOf(view, id);
        const line = (text: string, y: number, type: Type): number =>
          write(pen, text, x, y, column - 24, { ...type, condensed: true });
        paintPawn(pen, findPlayer(view, id), x, 76, id === view.winner ? 4.4 : 3.4);
        line(isolated(nameOf(view, id)), 178, { size: 36, colour: LIGHT });
        if (award) line(awardTitle(view, award), 217, { size: 25, colour: GOLD, weight: 800 });
        const count = view.standings.find(({ player }) => player === id)?.score ?? 0;
        if (withPoints) line(t("points", { count }), 251, { ...NOTE, size: 25 });
      });
    return { height: PORTRAIT_HEIGHT, draw };
  });
}

function drawRound(
  pen: Pen,
  view: RoomView,
  round: Played,
  board: Board,
  width: number,
  height: number,
): void {
  const fill = board.cells[round.target] ?? DARK;
  const [colour, middle, size] = [inkOn(fill), height / 2, Math.min(84, height * 0.58)];
  const [first = "", second] = posterCues(view, round);
  // With no right answer, each player's colour is shown in place of a giver.
  const answers = round.topic && !round.giver ? round.pawns : [];
  const cuesWidth = width - 2 * EDGE - Math.max(130, answers.length * SWATCH_WIDTH);
  pen.fillStyle = fill;
  pen.fillRect(0, 0, width, height);
  const room = second ? cuesWidth * 0.62 : cuesWidth;
  const used = write(pen, first, EDGE, middle, room, { size, colour, align: "left" }) + 24;
  if (second) {
    const type: Type = { size: size * 0.52, colour, weight: 700, align: "left" };
    write(pen, second, EDGE + used, middle + size * 0.14, cuesWidth - used, type);
  }
  answers.forEach(({ cell }, index) => {
    pen.fillStyle = board.cells[cell] ?? DARK;
    pen.fillRect(width - (index + 1) * SWATCH_WIDTH, 0, SWATCH_WIDTH, height);
  });
  if (!round.giver) return;
  const giver = findPlayer(view, round.giver);
  paintPawn(pen, giver, width - EDGE - 34, middle, Math.min(2, height / 44));
}
