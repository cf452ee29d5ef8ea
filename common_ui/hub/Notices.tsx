/** The banners at the top of a screen: no connection, and the latest notice. */

import type { JSX } from "preact";
import { useSignal } from "../browser/signal";
import { t } from "../strings/i18n";
import type { Connection } from "./connection";
import { notice } from "./failure";
import "./Notices.css";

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
