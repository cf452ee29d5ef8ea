import { useCallback, useState } from "preact/hooks";
import { readStored, writeStored } from "../../common_ui/browser/storage";
import type { SeatView } from "../seats/seat";

/**
 * Like `useState`, but the value is stored, so it survives a pause, an objection or a reload. It is
 * reset for each round and player, and whenever `part` changes.
 */
export function useRoundState<T>(
  name: string,
  view: SeatView,
  initial: T,
  part = "",
): [T, (value: T) => void] {
  const scope = `${view.room} ${view.game} ${view.round} ${view.you.id}${part}`;
  const [[keptFor, kept], setKept] = useState(() =>
    readStored<[string, T]>(`kept.${name}`, ["", initial]),
  );
  const keep = useCallback(
    (value: T): void => {
      setKept([scope, value]);
      writeStored(`kept.${name}`, [scope, value]);
    },
    [name, scope],
  );
  return [keptFor === scope ? kept : initial, keep];
}
