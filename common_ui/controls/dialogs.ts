/** What all dialogs share: they hold the focus, and Escape or Back closes the one on top. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Signal } from "../browser/signal";

export const FOCUSABLE = "button:not(:disabled), a[href], input, [tabindex='0']";

/** Escape, and the Back key of Tizen and webOS remotes. */
const BACK_KEYS = [27, 10009, 461];

class OpenDialogs extends Signal {
  private closers: RefObject<() => void>[] = [];

  get any(): boolean {
    return this.closers.length > 0;
  }

  /** Returns a function that removes it again. */
  add(closer: RefObject<() => void>): () => void {
    this.closers.push(closer);
    this.notify();
    return () => {
      this.closers = this.closers.filter((other) => other !== closer);
      this.notify();
    };
  }

  closeTop(): void {
    this.closers[this.closers.length - 1]?.current?.();
  }
}

export const openDialogs = new OpenDialogs();

document.addEventListener("keydown", (event) => {
  if (BACK_KEYS.includes(event.keyCode)) openDialogs.closeTop();
});

/** While the component is shown and `close` is given, Escape and Back call it. */
export function useCloseOnBack(close: (() => void) | null): void {
  const closer = useRef(close);
  closer.current = close;
  const closable = close !== null;
  useLayoutEffect(() => (closable ? openDialogs.add(closer) : undefined), [closable]);
}

/** Returns a ref that makes its element a dialog. When `page` changes, it takes the focus again. */
export function useDialog<T extends HTMLElement>(close: () => void, page = ""): RefObject<T> {
  const ref = useRef<T>(null);
  useCloseOnBack(close);
  useLayoutEffect(() => {
    const [box, before] = [ref.current, document.activeElement];
    if (!box) return;
    const onKeyDown = (event: KeyboardEvent): void => keepTabInside(box, event);
    box.addEventListener("keydown", onKeyDown);
    (box.querySelector<HTMLElement>("[data-autofocus]") ?? box).focus();
    return () => {
      box.removeEventListener("keydown", onKeyDown);
      if (before instanceof HTMLElement) before.focus();
    };
  }, [page]);
  return ref;
}

function keepTabInside(box: HTMLElement, event: KeyboardEvent): void {
  if (event.key !== "Tab") return;
  const stops = [...box.querySelectorAll<HTMLElement>(FOCUSABLE)];
  if (event.shiftKey) stops.reverse();
  if (event.target === stops[stops.length - 1] || event.target === box) {
    event.preventDefault();
    stops[0]?.focus();
  }
}
