import { useLayoutEffect } from "preact/hooks";

/**
 * A move often removes or disables the control that made it. A browser then drops the focus to the
 * page, and a screen reader starts again from the top. This puts it on the prompt, which says what
 * comes next, or on the sheet that is open. It never goes to a field, which would bring up a keyboard.
 */
export function useKeptFocus(): void {
  useLayoutEffect(() => {
    const rescue = (): void => {
      const { activeElement: focused, body } = document;
      if (focused && focused !== body && !focused.matches(":disabled")) return;
      const last = (selector: string) => [...body.querySelectorAll<HTMLElement>(selector)].pop();
      (last("[role=dialog]") ?? last(".prompt p") ?? last(".body"))?.focus({ preventScroll: true });
    };
    const watcher = new MutationObserver(rescue);
    watcher.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled"],
    });
    rescue();
    return () => watcher.disconnect();
  }, []);
}
