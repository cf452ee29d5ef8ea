/** The private code that makes a phone the host's remote. A whole class may be facing this screen. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../controls/controls";
import { Icon } from "../controls/Icon";
import type { RoomProps } from "../hub/connection";
import { explain, notice } from "../hub/failure";
import { Qr } from "../pieces/Qr";
import type { Requests } from "../protocol";
import { t } from "../strings/i18n";
import "./RemoteCode.css";

type Offer = Requests["offer_remote"][1];

/** A code that the host has forgotten on the screen is covered again after this long. */
const SHOWN_MS = 60_000;

interface Props extends RoomProps {
  /** The address, among the invitations', at which the phone is to reach the hub. */
  base?: string;
  onPaired: () => void;
}

export function RemoteCode({ connection, view, base, onPaired }: Props): JSX.Element {
  const [offer, setOffer] = useState<Offer | null>(null);
  const show = async (): Promise<void> => {
    const reply = await connection.request("offer_remote", { base });
    if (reply.ok) setOffer(reply);
    else notice.show(explain(reply.error));
  };
  useEffect(() => {
    if (!offer) return;
    const timer = setTimeout(() => setOffer(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [offer]);

  // An earlier remote also makes the view say "paired", so the code is used only once it was out.
  const wasOut = useRef(false);
  useEffect(() => {
    if (!offer || view.remote === "offered") {
      wasOut.current = !!offer;
    } else if (wasOut.current) {
      setOffer(null);
      if (view.remote !== "paired") return;
      notice.show(t("remote.paired"));
      onPaired();
    }
  }, [offer, view.remote]);

  return (
    <div class="remote-code">
      <div class="remote-code-frame">
        {offer ? (
          <Qr rows={offer.qr} label={t("remote.qr")} />
        ) : (
          <p class="remote-code-cover">
            <Icon name="locked" />
            {t("remote.covered")}
          </p>
        )}
      </div>
      <div class="stack">
        <p>{t(view.remote === "paired" ? "remote.replaces" : "remote.about")}</p>
        <p class="problem">{t("remote.alone")}</p>
        <Button kind="main" onClick={offer ? () => setOffer(null) : show}>
          {t(offer ? "remote.hide" : "remote.show")}
        </Button>
        {offer && (
          <a
            class="button"
            href={`/remote/${view.room}#${offer.code}`}
            target="_blank"
            rel="noopener"
          >
            {t("remote.here")}
          </a>
        )}
      </div>
    </div>
  );
}
