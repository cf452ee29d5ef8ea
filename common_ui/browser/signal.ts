/** State is kept in plain objects, outside the components. A `Signal` tells them to redraw. */

import { useLayoutEffect, useState } from "preact/hooks";

export class Signal {
  private readonly listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  notify(): void {
    for (const listener of [...this.listeners]) listener();
  }
}

export function useSignal(signal: Signal): void {
  const [, redraw] = useState(0);
  useLayoutEffect(() => {
    // The state may have changed between drawing the component and subscribing.
    redraw((count) => count + 1);
    return signal.subscribe(() => redraw((count) => count + 1));
  }, [signal]);
}
