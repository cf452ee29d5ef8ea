/** A guesser who waits can lock a cell. Their pawn drops there on their turn, if it is still free. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { moveTo } from "../../common_ui/board/geometry";
import { readStored, writeStored } from "../../common_ui/browser/storage";
import { ICONS, Icon } from "../../common_ui/controls/Icon";
import { Fit } from "../../common_ui/pieces/Fit";
import { t } from "../../common_ui/strings/i18n";
import { can, nameOf } from "../../common_ui/view/view";
import type { PhoneProps } from "../room/Screen";
import type { SeatView } from "../seats/seat";
import type { Seats } from "../seats/seats";
import { type Cursor, presentCue } from "./cursor";
import "./Lock.css";

const KEPT = "kept.locks";

/** A lock whose cell somebody else has taken holds nothing. */
export const heldBy = ({ you }: SeatView): string | null =>
  you.locked && !you.blocked.includes(you.locked) ? you.locked : null;

export function LockButton(props: PhoneProps & { cursor: Cursor }): JSX.Element {
  const { connection, view, cursor } = props;
  const held = heldBy(view);
  const free = cursor.cell && !view.you.blocked.includes(cursor.cell) ? cursor.cell : null;
  const unlocks = !!held && (free ?? held) === held;
  const press = (): void =>
    connection.act({ type: "lock", cell: unlocks ? null : (cursor.finger.hovered ?? free) });
  const label = unlocks ? t("lock.undo") : held ? t("lock.move") : t("lock.do");
  return <Padlock label={label} locked={unlocks} disabled={!free && !held} onClick={press} />;
}

interface PadlockProps {
  label: string;
  locked?: boolean;
  disabled: boolean;
  onClick: () => void;
}

export function Padlock({ label, locked, disabled, onClick }: PadlockProps): JSX.Element {
  return (
    <button type="button" class={locked ? "lock on" : "lock"} disabled={disabled} onClick={onClick}>
      <Icon name={locked ? "locked" : "unlocked"} />
      <Fit>{label}</Fit>
    </button>
  );
}

/** The padlock on the board. */
export function LockedCell({ seats, view }: PhoneProps): JSX.Element | null {
  const cell = seats.inOwnersHands && heldBy(view);
  if (!cell) return null;
  return (
    <g class="locked-cell" transform={moveTo(cell)} data-locked={cell}>
      <circle r="13" />
      <path d={ICONS.locked} transform="scale(0.8) translate(-12 -12.5)" />
    </g>
  );
}

/** What has become of the lock, for the prompt. It is empty if there is nothing to tell. */
export function useLockLine({ seats, view }: PhoneProps): string {
  const { id, locked, blocked } = view.you;
  const myTurn = can(view, "guess");
  const lastLock = useLastLock(seats, view);
  if (view.objection || !seats.inOwnersHands) return "";
  const cell = myTurn ? lastLock : locked;
  if (!cell) return "";
  if (!blocked.includes(cell)) return myTurn ? "" : t("lock.held", { cell });
  const taker = view.pawns.find((pawn) => pawn.cell === cell && pawn.player !== id);
  const name = nameOf(view, taker?.player);
  return t(myTurn ? "lock.taken.turn" : "lock.taken", { name, cell });
}

/** The hub forgets a lock whose cell was taken, so the phone keeps each of its seats' latest. */
function useLastLock(seats: Seats, view: SeatView): string | null {
  const occasion = `${view.room} ${view.game} ${view.round} ${presentCue(view)}`;
  const [keptFor, kept] = readStored<[string, Record<string, string | null>]>(KEPT, ["", {}]);
  const locks = keptFor === occasion ? kept : {};
  for (const seat of seats.allWhoCan("lock"))
    locks[seat.view.you.id] = seat.view.you.locked ?? null;
  useEffect(() => writeStored(KEPT, [occasion, locks]), [occasion, JSON.stringify(locks)]);
  return locks[view.you.id] ?? null;
}
