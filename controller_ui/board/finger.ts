/**
 * Tracks a finger on the board. A slow phone needs more than a frame to redraw the whole screen, so
 * only the cursors follow each move. The cell is chosen when the finger rests or lifts.
 */

import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Signal } from "../../common_ui/browser/signal";
import type { Connection } from "../../common_ui/hub/connection";

const REST_MS = 100;
const AIM_EVERY_MS = 80;

export class Finger extends Signal {
  /** The cell under the finger, until that cell is chosen. */
  hovered: string | null = null;

  private cell: string | null = null;
  private timer = 0;

  constructor(private readonly choose: (cell: string) => void) {
    super();
  }

  moveTo(cell: string): void {
    if (cell === this.cell) return;
    this.cell = this.hovered = cell;
    this.notify();
    this.chooseAfter(REST_MS);
  }

  lift(): void {
    this.cell = null;
    // Wait for a timer, so that this frame only has to draw the finger's last move.
    this.chooseAfter(0);
  }

  private chooseAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (this.hovered) this.choose(this.hovered);
      this.hovered = null;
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

/**
 * Tells the hub which cell is being considered. It is throttled, but the last cell is always sent.
 * `occasion` is null while no aim is wanted. When it changes, the cell is sent again.
 */
export function useAim(
  connection: Connection,
  occasion: string | null,
  finger: Finger,
  chosen: string | null,
  net?: number,
): void {
  const sentAt = useRef(0);
  useEffect(() => {
    if (occasion === null) return;
    let [timer, cell] = [0, chosen];
    const send = (): void => {
      timer = 0;
      if (!cell) return;
      sentAt.current = Date.now();
      connection.sendAim({ cell, net });
    };
    const sendSoon = (): void => {
      cell = finger.hovered ?? cell;
      timer ||= setTimeout(send, Math.max(0, sentAt.current + AIM_EVERY_MS - Date.now()));
    };
    const unsubscribe = finger.subscribe(sendSoon);
    sendSoon();
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [connection, occasion, finger, chosen, net]);
}
