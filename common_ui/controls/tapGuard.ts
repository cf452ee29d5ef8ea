/**
 * Keeps a tap that was meant for the last screen from landing on the next one.
 *
 * A control ignores taps for a moment after it appears, changes its label or state, or turns up
 * under the place that was last tapped. It is marked `data-fresh` meanwhile, which the styles turn
 * into `pointer-events: none`. No component needs to know about this.
 */

const FRESH_MS = 450;
/** On slow Wi-Fi, the screen can take this long to change after a tap. */
const ANSWER_MS = 2000;

const BUTTONS = "button, a[href]";
const TAPPABLE = `${BUTTONS}, input, .picker`;

const timers = new WeakMap<Element, number>();
let lastTap: { x: number; y: number; at: number; on: Element | undefined } | null = null;

export function guardTaps(root: Element): void {
  new MutationObserver(noticeChanges).observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-checked", "aria-expanded"],
  });
  root.addEventListener("click", noticeClick, true);
  root.addEventListener("mousedown", keepFocus, true);
  // Someone who moves the focus to a control has seen it, so it needs no guard.
  root.addEventListener("focusin", ({ target }) => target instanceof Element && unmark(target));
}

/** An ignored tap falls through to the page. It must not blur a button that is asking "sure?". */
function keepFocus(event: Event): void {
  const ignored = !enclosing(event.target as Node, TAPPABLE);
  if (ignored && document.activeElement?.hasAttribute("data-fresh")) event.preventDefault();
}

function noticeClick(event: Event): void {
  const { clientX: x, clientY: y, detail: presses, target } = event as MouseEvent;
  const on = enclosing(target as Node, TAPPABLE);
  if (presses) {
    lastTap = { x, y, at: Date.now(), on };
  } else if (on === document.activeElement && on?.hasAttribute("data-fresh")) {
    // `pointer-events` does not stop a second press of Enter or of a remote's OK, so stop it here.
    event.preventDefault();
    event.stopPropagation();
  }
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

function mark(control: Element | undefined): void {
  if (!control) return;
  unmark(control);
  control.setAttribute("data-fresh", "");
  const timer = setTimeout(() => unmark(control), FRESH_MS);
  timers.set(control, timer);
}

function unmark(control: Element): void {
  clearTimeout(timers.get(control));
  control.removeAttribute("data-fresh");
}
