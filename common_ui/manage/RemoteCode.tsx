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
/** A host may cover the code as soon as their camera has it, so it works for this much longer. */
const GRACE_MS = 30_000;

/** The timer that ends a covered code, which somebody may have photographed. It outlives the sheet. */
let withdrawal = 0;

interface Props extends RoomProps {
  /** The address, among the invitations', at which the phone is to reach the hub. */
  base?: string;
  onPaired: () => void;
}

export function RemoteCode({ connection, view, base, onPaired }: Props): JSX.Element {
  const [offer, setOffer] = useState<Offer | null>(null);
  // An earlier remote also makes the view say "paired", so this code is used only if it was out.
  const stage = useRef<"none" | "asked" | "out">("none");
  const show = async (): Promise<void> => {
    clearTimeout(withdrawal);
    stage.current = "asked";
    const reply = await connection.request("offer_remote", { base });
    if (reply.ok) setOffer(reply);
    else notice.show(explain(reply.error));
  };

  useEffect(() => {
    if (!offer) return;
    const timer = setTimeout(() => setOffer(null), SHOWN_MS);
    return () => {
      clearTimeout(timer);
      if (stage.current === "none") return;
      withdrawal = window.setTimeout(() => {
        stage.current = "none";
        void connection.request("withdraw_remote", {});
      }, GRACE_MS);
    };
  }, [offer]);

  useEffect(() => {
    if (view.remote === "offered") {
      if (stage.current === "asked") stage.current = "out";
    } else if (stage.current === "out") {
      stage.current = "none";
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
