import { useState } from "preact/hooks";
import { recall, remember } from "../common_ui/storage";
import type { PlayerView } from "./seat";

/** State that lasts for one player's round, through a pause, an objection or a reload. */
export function useKept<T>(name: string, view: PlayerView, initial: T): [T, (value: T) => void] {
  const round = `${view.room} ${view.game} ${view.round} ${view.you.id}`;
  const [value, setValue] = useState(() => {
    const [keptFor, kept] = recall<[string, T]>(`kept.${name}`, ["", initial]);
    return keptFor === round ? kept : initial;
  });
  const keep = (next: T): void => {
    if (next === value) return;
    remember(`kept.${name}`, [round, next]);
    setValue(next);
  };
  return [value, keep];
}
