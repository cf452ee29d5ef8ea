/** Small components that both the TV and the phone use. */

import type { JSX } from "preact";
import { useSignal } from "../browser/signal";
import type { Connection } from "../hub/connection";
import { notice } from "../hub/failure";
import { t } from "../strings/i18n";

export function Notices({ connection }: { connection: Connection }): JSX.Element {
  const { offline, goodbye } = connection;
  useSignal(notice);
  return (
    <div class="notices" role="alert">
      {(offline || goodbye) && (
        <p class="offline">{t(goodbye ? `error.offline.${goodbye.reason}` : "error.offline")}</p>
      )}
      {notice.text && <p>{notice.text}</p>}
    </div>
  );
}

export { Countdown } from "./Countdown";
export { Logo } from "./Logo";
export { Name, PawnAndName, Tags } from "./Player";
export { Qr } from "./Qr";
