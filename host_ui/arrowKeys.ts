/**
 * Makes a TV remote's arrows move the focus to the nearest control. Its OK button already clicks.
 */

import { FOCUSABLE } from "../common_ui/controls/dialogs";

const ARROWS: Record<number, [number, number]> = {
  37: [-1, 0],
  38: [0, -1],
  39: [1, 0],
  40: [0, 1],
};

export function followArrowKeys(): void {
  document.addEventListener("keydown", (event) => {
    const way = ARROWS[event.keyCode];
    if (!way || event.altKey || event.metaKey || movesCaret(event.target, way[0])) return;
    const next = neighbour(way);
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}

function movesCaret(target: EventTarget | null, right: number): boolean {
  if (!(target instanceof HTMLInputElement) || !right) return false;
  return target.selectionStart !== (right > 0 ? target.value.length : 0);
}

function neighbour([right, down]: [number, number]): HTMLElement | undefined {
  const scope = [...document.querySelectorAll("[role=dialog]")].pop() ?? document.body;
  // A claim's card is drawn over an open sheet, so its buttons must be reachable too.
  const controls = [...document.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) =>
      control.tagName !== "DIV" && (scope.contains(control) || control.closest(".claim")),
  );
  const focused = controls.find((control) => control === document.activeElement);
  if (!focused) return controls.find((control) => control.matches(".main")) ?? controls[0];

  const from = focused.getBoundingClientRect();
  const distance = (control: HTMLElement): number => {
    const to = control.getBoundingClientRect();
    const gapX = Math.max(to.left - from.right, from.left - to.right, 0);
    const gapY = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
    const ahead =
      (right > 0 && to.left >= from.right - 1) ||
      (right < 0 && to.right <= from.left + 1) ||
      (down > 0 && to.top >= from.bottom - 1) ||
      (down < 0 && to.bottom <= from.top + 1);
    if (!ahead) return Number.POSITIVE_INFINITY;
    // Left and right prefer the same row. Up and down prefer the next row, however narrow it is.
    return right ? gapX + 8 * gapY : gapY + gapX / 20;
  };
  return controls
    .filter((control) => Number.isFinite(distance(control)))
    .sort((a, b) => distance(a) - distance(b))[0];
}
