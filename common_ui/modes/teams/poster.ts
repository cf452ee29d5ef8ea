/** Teams' poster: a card for each team, and each round's colour with every team's cues on it. */

import { inkOn } from "../../board/colours";
import type { Pen } from "../../board/Pawn";
import type { Board, RoundView, TeamView } from "../../protocol";
import { playedRounds, posterCues } from "../../show/awards";
import {
  type Block,
  caption,
  DARK,
  EDGE,
  GOLD,
  gap,
  LIGHT,
  NOTE,
  roster,
  stacked,
  write,
} from "../../show/posterParts";
import { listedSides, placesShown } from "../../show/ranking";
import { ordinal, t } from "../../strings/i18n";
import type { RoomView } from "../../view/view";
import { ClassicPoster, leavers } from "../classic/poster";
import { paintMascot } from "./Mascot";
import { teamColour, teamName, teamsOf } from "./teams";

const [CARD, WINNERS_CARD] = ["#303030", "#40381c"];
/** The part of a card that has its mascot, name and points. */
const BADGE = { width: 250, height: 230 };
const PADDING = 18;
const CELL_HEIGHT = 108;
const NARROWEST_CELL = 300;
/** With more, their cues would be too small to read on a TV, or the picture too large for a phone. */
const [MOST_FITTED_ROUNDS, MOST_ROUNDS] = [10, 24];

export class TeamsPoster extends ClassicPoster {
  override people(view: RoomView, width: number): Block[] {
    const teams = teamsOf(view, listedSides(view));
    const unplaced = teams.splice(placesShown(view, teams.length));
    const gone = leavers(view);
    const count = unplaced.length + gone.length;
    return [
      gap(10),
      ...teams.map((team) => card(view, team, width, true)),
      ...(count ? [caption(t("poster.rest", { count }), width)] : []),
      ...unplaced.map((team) => card(view, team, width, false)),
      roster(view, gone, EDGE, width - EDGE),
    ];
  }

  override rounds(view: RoomView, board: Board, width: number, height?: number): Block[] {
    const rounds = playedRounds(view).slice(-(height ? MOST_FITTED_ROUNDS : MOST_ROUNDS));
    return rounds.map(({ number, target }) => {
      const parts = view.recap.filter((part) => part.number === number && part.target);
      const rows = Math.ceil(parts.length / Math.floor((width - EDGE) / NARROWEST_CELL));
      const band = height ? height / rounds.length : rows * CELL_HEIGHT + 2 * PADDING;
      const fill = board.cells[target] ?? DARK;
      const columns = Math.ceil(parts.length / rows);
      const cell = { width: (width - EDGE) / columns, height: band / (rows + 1 / 3) };
      const draw = (pen: Pen): void => {
        pen.fillStyle = fill;
        pen.fillRect(0, 0, width, Math.ceil(band));
        parts.forEach((part, index) => {
          const y = band / 2 + (Math.floor(index / columns) - (rows - 1) / 2) * cell.height;
          const scale = Math.min(1.3, cell.height / CELL_HEIGHT);
          pen.save();
          pen.transform(scale, 0, 0, scale, EDGE / 2 + (index % columns) * cell.width, y);
          drawCues(pen, view, part, inkOn(fill), cell.width / scale);
          pen.restore();
        });
      };
      return { height: band, draw };
    });
  }
}

function card(view: RoomView, team: TeamView, width: number, isPlaced: boolean): Block {
  const [left, right] = [EDGE / 2, width - EDGE / 2];
  const names = roster(view, team.players, left + BADGE.width + PADDING, right);
  const badge = BADGE.height - (isPlaced ? 0 : 40);
  const height = Math.max(badge, names.height + 2 * PADDING);
  const hasWon = team.place === 1;
  const draw = (pen: Pen): void => {
    pen.fillStyle = hasWon ? WINNERS_CARD : CARD;
    pen.fillRect(left, 0, right - left, height);
    pen.fillStyle = teamColour(team.id);
    pen.fillRect(left, 0, 12, height);
    const [x, top, room] = [left + 6 + BADGE.width / 2, (height - badge) / 2, BADGE.width - 40];
    paintMascot(pen, team.id, x, top + 72, 2.8);
    write(pen, teamName(team.id), x, top + 154, room, { size: 42, colour: LIGHT });
    if (isPlaced && team.place) {
      const line = `${ordinal(team.place)} · ${t("points", { count: team.score })}`;
      write(pen, line, x, top + 196, room, { ...NOTE, size: 27, ...(hasWon && { colour: GOLD }) });
    }
    stacked([gap((height - names.height) / 2), names]).draw(pen);
  };
  return { height: height + 14, draw };
}

/** One team's part of a round. The pen is at the middle of the cell's left edge. */
function drawCues(pen: Pen, view: RoomView, part: RoundView, colour: string, width: number): void {
  const [first = "", second] = posterCues(view, part);
  const [x, room] = [92, width - 104];
  if (part.team) paintMascot(pen, part.team, 46, 0, 1.7);
  write(pen, first, x, second ? -15 : 0, room, { size: 42, colour, align: "left" });
  if (second) write(pen, second, x, 25, room, { size: 27, colour, weight: 700, align: "left" });
}
