/** Requests for a seat, or to be the TV, for the captain or the host to answer. */

import type { JSX } from "preact";
import { Button } from "../controls/controls";
import type { RoomProps } from "../hub/connection";
import type { ClaimView } from "../protocol";
import { t } from "../strings/i18n";
import { can, findPlayer } from "../view/view";
import "./Claims.css";

export function Claims({ connection, view }: RoomProps): JSX.Element | null {
  if (!can(view, "answer_claim")) return null;
  return (
    <>
      {view.claims.map((claim, place) => (
        // The key holds the place, so a card that moves is made anew and the tap guard covers it.
        <Claim key={`${claim.id} ${place}`} connection={connection} view={view} claim={claim} />
      ))}
    </>
  );
}

function Claim({ connection, view, claim }: RoomProps & { claim: ClaimView }): JSX.Element {
  const { name, connected, bot, status } = findPlayer(view, claim.player);
  const answer = (approve: boolean) => () =>
    connection.act({ type: "answer_claim", claim: claim.id, approve });
  return (
    <div class="claim" role="alert">
      <p>
        {claim.player
          ? t(status === "removed" ? "claim.removed" : "claim.seat", { name })
          : t("claim.tv")}
        {connected && !bot && <small>{t("claim.connected", { name })}</small>}
      </p>
      <p class="row">
        <small class="grow">{t("claim.compare")}</small>
        <b class="claim-code">{claim.code}</b>
      </p>
      <div class="buttons">
        <Button onClick={answer(false)}>{t("claim.refuse")}</Button>
        <Button kind="main" onClick={answer(true)}>
          {t("claim.allow")}
        </Button>
      </div>
    </div>
  );
}
