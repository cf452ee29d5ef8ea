import { useEffect, useRef } from "preact/hooks";
import type { Connection } from "../../common_ui/connection";
import type { Tune } from "../../common_ui/sounds";
import { useRevealed } from "../../common_ui/time";
import type { View } from "../../common_ui/view";
import type { Announcer } from "./announcer";

/** A short sound for each arrival, turn, pawn, reveal, score and win. */
export function useChimes(announcer: Announcer, connection: Connection, view: View): void {
  const moving = useRevealed(connection, view, "track");
  const counts: [Tune, number][] = [
    ["arrive", view.players.length],
    ["pawn", view.pawns.length],
    ["turn", view.waiting.length && view.phase !== "reveal" ? view.step : 0],
    ["frame", +(view.phase === "reveal")],
    ["points", +(moving && view.players.some((player) => player.gained))],
    ["win", +(view.phase === "over")],
  ];
  const before = useRef(counts);
  useEffect(() => {
    counts.forEach(([tune, count], index) => {
      if (count > (before.current[index]?.[1] ?? 0)) announcer.chime(tune);
    });
    before.current = counts;
  });
}
