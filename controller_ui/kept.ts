import { useCallback, useState } from "preact/hooks";
import { recall, remember } from "../common_ui/storage";
import type { PlayerView } from "./seat";

/**
 * State that lasts for one player's round, through a pause, an objection or a reload. It starts
 * afresh when `part` changes, for what belongs to only a part of the round.
 */
export function useKept<T>(
  name: string,
  view: PlayerView,
  initial: T,
  part = "",
): [T, (value: T) => void] {
  const scope = `${view.room} ${view.game} ${view.round} ${view.you.id}${part}`;
  const [[keptFor, kept], setKept] = useState(() =>
    recall<[string, T]>(`kept.${name}`, ["", initial]),
  );
  const keep = useCallback(
    (value: T): void => {
      setKept([scope, value]);
      remember(`kept.${name}`, [scope, value]);
    },
    [name, scope],
  );
  return [keptFor === scope ? kept : initial, keep];
}
