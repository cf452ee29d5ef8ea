/** State lives in plain objects that know no DOM; a component redraws when one of them says so. */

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
    redraw((count) => count + 1); // it may have changed since this component was drawn
    return signal.subscribe(() => redraw((count) => count + 1));
  }, [signal]);
}
