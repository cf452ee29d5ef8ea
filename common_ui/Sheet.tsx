/** A dialog over the page. `<dialog>` is too new for the iPhones that guests bring. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Icon } from "./controls";
import { t } from "./words";

export const FOCUSABLE = "button:not(:disabled), a[href], input, [tabindex='0']";

/** Escape, and the Back key of Tizen and webOS remotes. */
const BACK_KEYS = [27, 10009, 461];

interface SheetProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Sheet({ title, onClose, children }: SheetProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    box.current?.focus();
    return () => (before instanceof HTMLElement ? before.focus() : undefined);
  }, [title]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (BACK_KEYS.includes(event.keyCode)) onClose();
    if (event.key !== "Tab" || !box.current) return;
    const stops = [...box.current.querySelectorAll<HTMLElement>(FOCUSABLE)];
    if (event.shiftKey) stops.reverse();
    const leaving = event.target === stops[stops.length - 1] || event.target === box.current;
    if (leaving) {
      event.preventDefault();
      stops[0]?.focus();
    }
  };

  return (
    <div class="backdrop">
      <div
        ref={box}
        class="sheet"
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        <div class="sheet-head">
          <h2 class="grow">{title}</h2>
          <Button kind="icon" label={t("close")} onClick={onClose}>
            <Icon name="close" />
          </Button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="sheet-body" tabIndex={0} key={title}>
          {children}
        </div>
      </div>
    </div>
  );
}
