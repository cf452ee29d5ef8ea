/** How friends join from this phone: a QR code for those beside it, and a link for the others. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../common_ui/controls";
import { notice } from "../common_ui/failure";
import { usePolled } from "../common_ui/fetching";
import { t } from "../common_ui/i18n";
import { Qr } from "../common_ui/pieces";
import type { Invitation } from "../common_ui/protocol";
import type { View } from "../common_ui/view";

export function Invite({ view }: { view: View }): JSX.Element {
  const invitations = usePolled<Invitation[]>(`/api/invitations/${view.room}`, 30_000);
  // Prefer the address that this phone used, because it is known to work.
  const invitation = invitations?.find(({ base }) => base === location.origin) ?? invitations?.[0];
  const url = invitation?.url ?? `${location.origin}/j/${view.room}`;
  const link = useRef<HTMLParagraphElement>(null);
  // Plain http has neither Web Share nor the newer clipboard, so there the link's text is copied.
  const canShare = "share" in navigator;
  const send = (): void => {
    if (canShare) {
      // Closing the system's sheet without sending counts as a failure, and needs no message.
      navigator.share({ url }).catch(() => {});
    } else if (link.current) {
      getSelection()?.selectAllChildren(link.current);
      notice.show(t(document.execCommand("copy") ? "invite.copied" : "invite.selected"));
    }
  };
  return (
    <div class="invite">
      <div class="code-box">{invitation && <Qr rows={invitation.qr} label={t("invite.qr")} />}</div>
      <div class="stack">
        <b>{t(view.options.locked ? "invite.shut" : "invite.friends")}</b>
        <p ref={link} class="link">
          {url.slice(0, -view.room.length)}
          <wbr />
          {url.slice(-view.room.length)}
        </p>
        <Button onClick={send}>{t(canShare ? "invite.share" : "invite.copy")}</Button>
      </div>
    </div>
  );
}
