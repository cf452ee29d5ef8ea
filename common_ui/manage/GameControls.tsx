/** Ways to get a stuck game moving. */

import type { JSX } from "preact";
import { Button, CarefulButton } from "../controls";
import type { Action } from "../protocol";
import { isGuessing, isPlaying, nameOf } from "../view";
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
      {view.objection && (
        <Button onClick={send({ type: "skip_turn" })}>{t("objection.stands")}</Button>
      )}
      {open &&
        (view.pawns.length > 0 || (view.waiting.length < view.queue.length && !view.turn)) && (
          <Button onClick={send({ type: "take_back" })}>{t("manage.takeBack")}</Button>
        )}
      {open && (
        <CarefulButton onClick={send({ type: "pass_giver" })}>
          {t("manage.pass", { name: nameOf(view, view.giver) })}
        </CarefulButton>
      )}
      <CarefulButton onClick={send({ type: "end" })}>{t("manage.end")}</CarefulButton>
    </div>
  );
}
