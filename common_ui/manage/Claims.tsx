/** A request for a seat, or to be the TV, for the captain or the host to answer. */

import type { JSX } from "preact";
import { Button } from "../controls";
import { person } from "../view";
import { t } from "../words";
import type { Managing } from "./managing";

export function Claims({ link, view }: Managing): JSX.Element | null {
  const claim = view.claims[0];
  if (!claim) return null;
  const { name, connected, bot } = person(view, claim.player);
  const answer = (approve: boolean) => () =>
    link.act({ type: "answer_claim", claim: claim.id, approve });
  return (
    <div class="claim" role="alert" key={claim.id}>
      <p>
        {claim.player ? t("claim.seat", { name }) : t("claim.tv")}
        {connected && !bot && <small>{t("claim.connected", { name })}</small>}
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
