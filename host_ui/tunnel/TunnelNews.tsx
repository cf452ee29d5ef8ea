/** Says why the QR code has gone back to the Wi-Fi's address, or why it never left it. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../common_ui/controls/controls";
import type { Internet } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import type { TvProps } from "../props";
import { TunnelButton } from "./offers";

/** A screen that reconnects hears of the tunnel a moment later, and that gap is no news. */
const SETTLE_MS = 1500;

export function TunnelNews(props: TvProps): JSX.Element | null {
  const { connection, view } = props;
  // The tunnel's own page says all this, so while it is open the news counts as read.
  const pageIsOpen = props.page === "tunnel";
  const { internet } = connection;
  const state = internet?.state ?? "off";
  const [read, setRead] = useState<Internet | null>(null);
  /** The room that had a link when this screen last looked, and whether that has closed since. */
  const [link, setLink] = useState<{ room: string; closed: boolean } | null>(null);
  const markRead = (): void => {
    setRead(internet);
    if (state === "off") setLink(null);
  };
  useEffect(() => {
    if (state !== "off") {
      setLink(
        state === "on" || state === "reconnecting" ? { room: view.room, closed: false } : null,
      );
      return;
    }
    const timer = setTimeout(() => setLink((was) => was && { ...was, closed: true }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [state]);
  useEffect(() => {
    if (pageIsOpen) markRead();
  }, [pageIsOpen, internet]);

  function news(): string | null {
    if (state === "off") {
      if (!link?.closed) return null;
      return t(link.room === view.room ? "internet.closed" : "internet.closed.newRoom");
    }
    if (internet === read) return null;
    if (internet?.problem) return t(`internet.problem.${internet.problem}`);
    return state === "reconnecting" ? t("internet.reconnecting") : null;
  }

  const text = !pageIsOpen && news();
  if (!text) return null;
  return (
    <div class="claim" role="alert">
      <p>{text}</p>
      <div class="buttons">
        {state !== "reconnecting" && <TunnelButton {...props} />}
        <Button onClick={markRead}>{t("close")}</Button>
      </div>
    </div>
  );
}
