/** The cell that a guesser has chosen. The hub hears of it only if it answers the present cue. */

import { useCallback } from "preact/hooks";
import { isGuessing, type View } from "../../common_ui/view/view";
import { type Finger, useAim, useFinger } from "../board/finger";
import { phoneModeOf } from "../modes";
import type { PhoneProps } from "../room/Screen";
import { useRoundState } from "./roundState";

export interface Cursor {
  cell: string | null;
  /** Null takes the cursor off the board. */
  choose: (cell: string | null) => void;
  finger: Finger;
}

export function useCursor({ seats, connection, view }: PhoneProps, net?: number): Cursor {
  // On a shared phone, the cell that a player chose must not be shown to whoever holds it next.
  const [{ cell, chosenFor }, keep] = useRoundState<{ cell: string | null; chosenFor: string }>(
    seats.inOwnersHands ? "cursor" : "cursor.shared",
    view,
    { cell: null, chosenFor: "" },
  );
  const cue = presentCue(view);
  const choose = useCallback(
    (chosen: string | null) => keep({ cell: chosen, chosenFor: cue }),
    [keep, cue],
  );
  const finger = useFinger(choose);
  const aiming = phoneModeOf(view).sendsAims(view, seats.inOwnersHands);
  const occasion = aiming ? `${view.step} ${seats.shown?.entries}` : null;
  useAim(connection, occasion, finger, cue && chosenFor === cue ? cell : null, net);
  return { cell, choose, finger };
}

/** Tells apart the cues of a round, even one that replaces another. It is empty between them. */
export function presentCue(view: View): string {
  if (!isGuessing(view)) return "";
  const withdrawal = view.news.filter(({ kind }) => WITHDRAWALS.includes(kind)).pop();
  return `${view.giver} ${view.phase} ${withdrawal?.id}`;
}

const WITHDRAWALS = ["cue_withdrawn", "taken_back_with_cue"];
