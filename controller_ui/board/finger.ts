/**
 * A finger on the board. Redrawing the screen takes a slow phone longer than a frame, so a cell is
 * chosen where the finger rests or lifts, and not all along its way.
 */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { Signal } from "../../common_ui/signal";

const REST_MS = 100;

export class Finger extends Signal {
  /** The cell under it, while that has yet to be chosen. */
  passing: string | null = null;

  private cell: string | null = null;
  private timer = 0;

  constructor(private readonly choose: (cell: string) => void) {
    super();
  }

  moveTo(cell: string): void {
    if (cell === this.cell) return;
    this.cell = this.passing = cell;
    this.notify();
    this.chooseAfter(REST_MS);
  }

  lift(): void {
    this.cell = null;
    this.chooseAfter(0); // not at once: this frame has the finger's last move to draw
  }

  private chooseAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (this.passing) this.choose(this.passing);
      this.passing = null;
    }, delay);
  }
}

export function useFinger(choose: (cell: string) => void): Finger {
  return useMemo(() => new Finger(choose), [choose]);
}

/** Calls `draw` after each render, and between renders whenever the finger moves. */
export function useFollowing(finger: Finger, draw: () => void): void {
  useLayoutEffect(() => {
    draw();
    return finger.subscribe(draw);
  });
}
