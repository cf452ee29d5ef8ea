import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../common_ui/storage";
import type { PlayerView } from "./seat";

/** State that lasts for one player's round, through a pause, an objection or a reload. */
export function useKept<T>(name: string, view: PlayerView, initial: T): [T, (value: T) => void] {
  const round = `${view.room} ${view.game} ${view.round} ${view.you.id}`;
  const [value, setValue] = useState(() => {
    const [keptFor, kept] = recall<[string, T]>(`kept.${name}`, ["", initial]);
    return keptFor === round ? kept : initial;
  });
  useEffect(() => {
    // Not at once: storage is slow, and a drag changes the value on every frame.
    const keep = (): void => remember(`kept.${name}`, [round, value]);
    const timer = setTimeout(keep, 200);
    window.addEventListener("pagehide", keep);
    return () => {
      clearTimeout(timer);
      window.removeEventListener("pagehide", keep);
    };
  }, [name, round, value]);
  return [value, setValue];
}
