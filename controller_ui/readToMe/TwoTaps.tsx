/** Choosing a cell with two big taps: a family of colours, and then one of its shades. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { describe, painted } from "../../common_ui/board/colours";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { useSignal } from "../../common_ui/browser/signal";
import type { Board } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { findPlayer } from "../../common_ui/view/view";
import { preferences } from "../preferences";
import type { SeatProps } from "../seats/seat";
import { type Family, familiesOf, familyName, freeShades, nearest } from "./families";
import { narrator } from "./narrator";
import { Picture } from "./pictures";
import "./TwoTaps.css";

/** More pawns than this would hide the colour that they stand on. */
const MOST_MARKS = 2;
/** A finger on the whole board must rest this long before its colour is named. */
const NAME_AFTER_MS = 200;

interface Props extends SeatProps {
  board: Board;
  cell: string | null;
  onChoose: (cell: string) => void;
  /** Whether the name of what is tapped must be said softly. */
  softly: boolean;
}

export function TwoTaps(props: Props): JSX.Element {
  const { connection, view, board, cell, onChoose, softly } = props;
  const { id, blocked } = view.you;
  const [opened, open] = useState<Family | null>(null);
  useSignal(connection);
  // Where the others point matters more to whoever places for them than where the pawns stand.
  const marks = [
    ...Object.entries(connection.aims).filter(([player]) => player !== id),
    ...view.pawns.map(({ player, cell: at }) => [player, at] as const),
  ];

  const tile = (shade: string, name: string, has: (at: string) => boolean, then?: () => void) => {
    const here = [...new Set(marks.filter(([, at]) => has(at)).map(([player]) => player))];
    const press = (): void => {
      onChoose(shade);
      narrator.say(name, softly);
      then?.();
    };
    return (
      <li key={shade} style={painted(board, shade)}>
        <button
          type="button"
          aria-label={name}
          aria-pressed={!!cell && !blocked.includes(cell) && has(cell)}
          data-shade={shade}
          onClick={press}
        />
        {/* These lie outside the button, or the tap guard would take them for a new label. */}
        <span class="marks" aria-hidden="true">
          {here.slice(0, MOST_MARKS).map((player) => (
            <PawnIcon key={player} player={findPlayer(view, player)} />
          ))}
        </span>
        {preferences.colourHelp && <small aria-hidden="true">{name}</small>}
      </li>
    );
  };

  if (!opened) {
    return (
      <ul key="families" class="two-taps families" aria-label={t("read.families")}>
        {familiesOf(board).map((family) => {
          const shade = nearest(freeShades(family, blocked), family.typical);
          const has = (at: string): boolean => family.cells.includes(at);
          return shade && tile(shade, familyName(family), has, () => open(family));
        })}
      </ul>
    );
  }
  const shades = freeShades(opened, blocked);
  return (
    <ul key="shades" class="two-taps shades" aria-label={familyName(opened)}>
      <li>
        <button type="button" class="back" aria-label={t("read.back")} onClick={() => open(null)}>
          <Picture of="back" />
        </button>
      </li>
      {shades.map((shade) => {
        const has = (at: string): boolean =>
          opened.cells.includes(at) && nearest(shades, at) === shade;
        return tile(shade, describe(board, shade), has);
      })}
    </ul>
  );
}

/** Names each cell that is chosen on the whole board, while that is `shown`. */
export function useColourUnderFinger(
  board: Board,
  cell: string | null,
  shown: boolean,
  softly: boolean,
): void {
  const named = useRef(cell);
  useEffect(() => {
    const isNew = cell !== named.current;
    named.current = cell;
    if (!cell || !isNew || !shown) return;
    const timer = setTimeout(() => narrator.say(describe(board, cell), softly), NAME_AFTER_MS);
    return () => clearTimeout(timer);
  }, [cell]);
}
