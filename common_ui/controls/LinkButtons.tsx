/** The ways to pass an invitation on: Copy everywhere, and Share where the browser has it. */

import type { JSX } from "preact";
import { notice } from "../hub/failure";
import { t } from "../strings/i18n";
import { Button } from "./controls";

/** Plain http has no `navigator.clipboard`. Copying a selection works in every browser. */
function copy(url: string): void {
  const holder = document.body.appendChild(document.createElement("span"));
  holder.textContent = url;
  holder.style.cssText = "position: fixed; -webkit-user-select: text; user-select: text";
  getSelection()?.selectAllChildren(holder);
  const copied = document.execCommand("copy");
  holder.remove();
  notice.show(t(copied ? "link.copied" : "link.notCopied", { url }));
}

export function LinkButtons({ url, kind }: { url: string; kind?: "quiet" }): JSX.Element {
  // Closing the system's sheet without sending counts as a failure, and needs no message.
  const share = (): void => void navigator.share({ url }).catch(() => {});
  return (
    <>
      <Button kind={kind} onClick={() => copy(url)}>
        {t("link.copy")}
      </Button>
      {"share" in navigator && (
        <Button kind={kind} onClick={share}>
          {t("link.share")}
        </Button>
      )}
    </>
  );
}
