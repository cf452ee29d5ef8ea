/** Reloads a page that was left open while HueCue was upgraded, since its files are then gone. */

import { keepOverReload } from "../browser/storage";
import { abortAfter } from "./deadline";

const LOOK_AGAIN_MS = 300;
const PAGE_PATIENCE_MS = 8000;
/** A move that still has no answer after this long is not going to get one on this page. */
const MOVE_PATIENCE_MS = 5000;

/** The moves that the hub has not answered yet. A reload would lose them. */
export const unansweredMoves = new Set<object>();

/** The page's own script tag. A browser or an extension may put another one before it. */
export const ownScriptTag = (): HTMLElement | null =>
  document.querySelector('script[src^="/assets/"]');

const typedIn = new Set<HTMLInputElement>();

/** Call this once, so that a reload can wait for somebody who is typing. */
export function watchTyping(): void {
  document.addEventListener("input", ({ target }) => typedIn.add(target as HTMLInputElement));
}

/** A reload brings back the name and the cue, but not a sheet or a field marked `data-unsaved`. */
const holdsUnsavedText = (field: HTMLInputElement): boolean =>
  field.isConnected && !!field.value && !!field.closest("[role=dialog], [data-unsaved]");

/**
 * Call this when the hub may have changed. It asks for the very page that a reload would get, so a
 * hub that serves the same one can never cause a loop of reloads.
 */
export async function reloadIfUpgraded(): Promise<void> {
  try {
    const signal = abortAfter(PAGE_PATIENCE_MS);
    const response = await fetch(location.pathname, { cache: "no-cache", signal });
    const page = await response.text();
    // The script's tag names its own file, and those that it fetches later.
    const named = [...(ownScriptTag()?.attributes ?? [])];
    const isGone = ({ value }: Attr): boolean =>
      value.startsWith("/assets/") && !page.includes(value);
    if (response.ok && named.some(isGone)) {
      reloadWhenSafe(Date.now() + MOVE_PATIENCE_MS);
    }
  } catch {
    // The hub cannot be reached. This is called again when it is back.
  }
}

function reloadWhenSafe(givesUpOnMoves: number): void {
  const isSending = unansweredMoves.size > 0 && Date.now() < givesUpOnMoves;
  if (isSending || [...typedIn].some(holdsUnsavedText)) {
    setTimeout(() => reloadWhenSafe(givesUpOnMoves), LOOK_AGAIN_MS);
  } else {
    keepOverReload();
    location.reload();
  }
}
