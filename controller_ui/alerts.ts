import { useEffect } from "preact/hooks";
import { play, unlockSounds } from "../common_ui/sounds";
import { preferences } from "./preferences";
import { isMyMove } from "./seat";
import type { Seats } from "./seats";

/** Vibrates and chimes when it is this phone's turn. A page cannot make an iPhone vibrate. */
export function useTurnAlert(seats: Seats): void {
  const mover = seats.joined.find(({ view }) => view && view.phase !== "reveal" && isMyMove(view));
  const player = mover?.view?.you.id;
  useEffect(() => {
    document.addEventListener("click", unlockSounds);
    return () => document.removeEventListener("click", unlockSounds);
  }, []);
  useEffect(() => {
    if (!player || !preferences.alerts) return;
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([80, 60, 80]);
    play("turn");
  }, [player]);
}
