/** The phone's Back closes an open sheet. For that, the history has one extra entry while any is open. */

import { openDialogs } from "../common_ui/dialogs";

const DIALOG_ENTRY = "dialog";

export function closeDialogsOnBack(): void {
  let droppingEntry = false;
  const matchHistory = (): void => {
    const hasEntry = history.state === DIALOG_ENTRY;
    if (droppingEntry || hasEntry === openDialogs.any) return;
    droppingEntry = hasEntry;
    if (hasEntry) history.back();
    else history.pushState(DIALOG_ENTRY, "");
  };
  // Wait for the redraw, in which one dialog may close and another open.
  const matchSoon = (): void => void setTimeout(matchHistory, 0);

  openDialogs.subscribe(matchSoon);
  window.addEventListener("popstate", () => {
    if (!droppingEntry) openDialogs.closeTop();
    droppingEntry = false;
    matchSoon();
  });
  matchSoon(); // A reload closes every dialog, but keeps the entry.
}
