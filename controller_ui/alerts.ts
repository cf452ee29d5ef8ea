import { useEffect } from "preact/hooks";
import { playTurnChime } from "../common_ui/sound/chime";
import { preferences } from "./preferences";
import { isMyMove } from "./seat";
import type { Seats } from "./seats";

/** Vibrates and chimes when it is this phone's turn. A page cannot make an iPhone vibrate. */
export function useTurnAlert(seats: Seats): void {
  const mover = seats.joined.find(({ view }) => view && view.phase !== "reveal" && isMyMove(view));
  const player = mover?.view?.you.id;
  useEffect(() => {
    if (!player || !preferences.alerts) return;
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([80, 60, 80]);
    playTurnChime();
  }, [player]);
}
