/**
 * Makes the phone's Back button close an open sheet. To do so, the history is given one extra entry
 * while any sheet is open.
 */

import { openDialogs } from "../common_ui/controls/dialogs";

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
  // A reload closes every dialog but keeps the extra entry, so remove that.
  matchSoon();
}
