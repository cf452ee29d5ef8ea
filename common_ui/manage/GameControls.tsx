/** Ways to get a stuck game moving. */

import type { JSX } from "preact";
import { Button, CarefulButton } from "../controls";
import type { Action } from "../protocol";
import { isGuessing, isPlaying, nameOf, type View } from "../view";
import { listOf, t } from "../words";
import type { Managing } from "./managing";

export function GameControls(props: Managing & { onDone: () => void }): JSX.Element | null {
  const { link, view, onDone } = props;
  if (!isPlaying(view)) return null;
  const send = (action: Action) => () => {
    link.act(action);
    onDone();
  };
  const open = view.phase !== "reveal";
  const skippable = (isGuessing(view) || view.phase === "cue2") && !view.objection && !view.needed;
  const self = link.view?.you?.id; // The host is nobody's seat.
  const involved = self === view.giver || self === view.objection?.by;
  const mayDismiss = !involved || self === view.objection?.judge;
  const waited = view.waiting.map((id) => nameOf(view, id));
  return (
    <div class="buttons">
      <Button onClick={send({ type: view.paused ? "resume" : "pause" })}>
        {t(view.paused ? "manage.resume" : "manage.pause")}
      </Button>
      {skippable && (
        <Button onClick={send({ type: "skip_turn" })}>
          {waited.length > 2 ? t("manage.skipRest") : t("manage.skip", { name: listOf(waited) })}
        </Button>
      )}
      {view.objection && mayDismiss && (
        <Button onClick={send({ type: "skip_turn" })}>{t("objection.stands")}</Button>
      )}
      {view.take_back && <TakeBack view={view} onClick={send({ type: "take_back" })} />}
      {open && (
        <CarefulButton warning={t("manage.pass.warning")} onClick={send({ type: "pass_giver" })}>
          {t("manage.pass", { name: nameOf(view, view.giver) })}
        </CarefulButton>
      )}
      <CarefulButton warning={t("manage.end.warning")} onClick={send({ type: "end" })}>
        {t("manage.end")}
      </CarefulButton>
    </div>
  );
}

function TakeBack({ view, onClick }: { view: View; onClick: () => void }): JSX.Element {
  const name = nameOf(view, view.take_back?.player);
  return view.take_back?.withdraws_cue ? (
    <CarefulButton onClick={onClick}>{t("manage.takeBackWithCue", { name })}</CarefulButton>
  ) : (
    <Button onClick={onClick}>{t("manage.takeBack", { name })}</Button>
  );
}
