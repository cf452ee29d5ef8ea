/**
 * Keeps a tap that was meant for the last screen from landing on the next one.
 *
 * A control ignores taps for a moment after it appears, changes its label or state, or turns up
 * under the place that was last tapped. If the finger is still tapping there, the control goes on
 * ignoring it until the finger rests. It is marked `data-fresh` meanwhile, which the styles turn
 * into `pointer-events: none`. No component needs to know about this.
 */

const FRESH_MS = 450;
/** On slow Wi-Fi, the screen can take this long to change after a tap. */
const ANSWER_MS = 2000;
/** A finger has rested after this long, or after half as long again as it took between taps. */
const REST_MS = 1000;

const BUTTONS = "button, a[href]";
const TAPPABLE = `${BUTTONS}, input, .picker`;
/** A finger goes back and forth along such a row of buttons, so all of it is under the finger. */
const ROW = "fieldset[aria-label]";

type Area = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

/** Taps in one place, with no rest between them. */
interface Tapping {
  area: Area;
  /** The control that the taps are meant for, or the label of its row. */
  meant: Element | string | undefined;
  at: number;
  restsAfter: number;
  /** The control that has taken the place of the one that is meant. */
  intruder?: Element;
}

const timers = new WeakMap<Element, number>();
let lastTap: { x: number; y: number; at: number; on: Element | undefined } | null = null;
let tapping: Tapping | null = null;

export function guardTaps(root: Element): void {
  new MutationObserver(noticeChanges).observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-checked", "aria-expanded"],
  });
  root.addEventListener("pointerdown", noticePress, true);
  root.addEventListener("pointerup", noticeRelease, true);
  // The browser has taken the finger for scrolling or zooming.
  root.addEventListener("pointercancel", () => (tapping = null), true);
  for (const name of ["pointerdown", "mousedown", "click"]) {
    root.addEventListener(name, stopIfFresh, true);
  }
  root.addEventListener("click", noticeClick, true);
  root.addEventListener("mousedown", keepFocus, true);
  // Someone who moves the focus to a control has seen it, so it needs no guard.
  root.addEventListener("focusin", ({ target }) => target instanceof Element && unmark(target));
}

function noticePress(event: Event): void {
  const { clientX: x, clientY: y, target } = event as PointerEvent;
  const point = { left: x, right: x, top: y, bottom: y };
  // A tap on a fresh control falls through it, so that control is found by its place.
  const on =
    enclosing(target as Node, TAPPABLE) ??
    [...document.querySelectorAll("[data-fresh]")].filter((fresh) => covers(fresh, point)).pop();
  const row = enclosing(on ?? null, ROW);
  const meant = row?.getAttribute("aria-label") ?? on;

  const at = Date.now();
  const gap = tapping ? at - tapping.at : Number.POSITIVE_INFINITY;
  const restsAfter = gap < ANSWER_MS ? Math.max(REST_MS, 1.5 * gap) : REST_MS;
  const next = { area: row?.getBoundingClientRect() ?? point, meant, at, restsAfter };
  if (!tapping || meant === tapping.meant) {
    tapping = next;
  } else if (gap < tapping.restsAfter && (!on || covers(on, tapping.area))) {
    tapping = { ...tapping, at, restsAfter, intruder: on };
    mark(on, "ignoring");
  } else {
    tapping = { ...next, restsAfter: REST_MS };
  }
}

/** A finger that stays down is not resting. */
function noticeRelease(): void {
  if (!tapping) return;
  tapping.at = Date.now();
  mark(tapping.intruder, "ignoring");
}

/** `pointer-events` stops neither a tap that has begun, nor a second press of Enter or OK. */
function stopIfFresh(event: Event): void {
  const on = enclosing(event.target as Node, TAPPABLE);
  const byKey = event.type === "click" && !(event as MouseEvent).detail;
  if (!on?.hasAttribute("data-fresh") || (byKey && on !== document.activeElement)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** An ignored tap falls through to the page. It must not blur a button that is asking "sure?". */
function keepFocus(event: Event): void {
  const ignored = !enclosing(event.target as Node, TAPPABLE);
  if (ignored && document.activeElement?.hasAttribute("data-fresh")) event.preventDefault();
}

function noticeClick(event: Event): void {
  const { clientX: x, clientY: y, detail: presses, target } = event as MouseEvent;
  if (presses) lastTap = { x, y, at: Date.now(), on: enclosing(target as Node, TAPPABLE) };
}

function noticeChanges(changes: MutationRecord[]): void {
  for (const { target, addedNodes } of changes) {
    mark(enclosing(target, BUTTONS));
    for (const node of addedNodes) {
      if (!(node instanceof Element)) continue;
      for (const button of [enclosing(node, BUTTONS), ...node.querySelectorAll(BUTTONS)]) {
        mark(button);
      }
    }
  }
  if (lastTap && Date.now() - lastTap.at < ANSWER_MS) {
    const on = enclosing(document.elementFromPoint(lastTap.x, lastTap.y), TAPPABLE);
    if (on && on !== lastTap.on) {
      mark(on);
      lastTap.on = on;
    }
  }
}

function enclosing(node: Node | null, selector: string): Element | undefined {
  const element = node instanceof Element ? node : node?.parentElement;
  return element?.closest(selector) ?? undefined;
}

function covers(control: Element, area: Area): boolean {
  const { left, top, right, bottom } = control.getBoundingClientRect();
  return left < area.right && right > area.left && top < area.bottom && bottom > area.top;
}

/** A control that is `ignoring` a tap looks faint, so that the finger's owner sees why. */
function mark(control: Element | undefined, why: "" | "ignoring" = ""): void {
  if (!control) return;
  unmark(control);
  control.setAttribute("data-fresh", why);
  const timer = setTimeout(() => unmark(control), FRESH_MS);
  timers.set(control, timer);
}

function unmark(control: Element): void {
  clearTimeout(timers.get(control));
  control.removeAttribute("data-fresh");
}
