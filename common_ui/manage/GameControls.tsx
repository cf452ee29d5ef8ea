/** The captain's and the host's controls: pause, skip, take back, end, and play again. */

import type { JSX } from "preact";
import { ConfirmButton } from "../controls/ConfirmButton";
import { Button } from "../controls/controls";
import type { RoomProps } from "../hub/connection";
import type { Action } from "../protocol";
import { listOf, t } from "../strings/i18n";
import { can, isPlaying, nameOf, type View } from "../view/view";
import { ActionButton } from "./ActionButton";

export function GameControls(props: RoomProps & { onDone: () => void }): JSX.Element | null {
  const { connection, view, onDone } = props;
  if (!isPlaying(view)) return null;
  const send = (action: Action) => () => {
    connection.act(action);
    onDone();
  };
  return (
    <div class="buttons">
      {can(view, "pause") && <Button onClick={send({ type: "pause" })}>{t("manage.pause")}</Button>}
      {can(view, "resume") && (
        <Button onClick={send({ type: "resume" })}>{t("manage.resume")}</Button>
      )}
      {/* Before the first cue, a skip would do the same as "Pass over", but without its warning. */}
      {can(view, "skip_turn") && view.cues.length > 0 && (
        <Button onClick={send({ type: "skip_turn" })}>{skipLabel(view)}</Button>
      )}
      {can(view, "take_back") && <TakeBack view={view} onClick={send({ type: "take_back" })} />}
      {can(view, "pass_giver") && (
        <ConfirmButton warning={t("manage.pass.warning")} onClick={send({ type: "pass_giver" })}>
          {t("manage.pass", { name: nameOf(view, view.giver) })}
        </ConfirmButton>
      )}
      {can(view, "end") && (
        <ConfirmButton warning={t("manage.end.warning")} onClick={send({ type: "end" })}>
          {t("manage.end")}
        </ConfirmButton>
      )}
    </div>
  );
}

function skipLabel(view: View): string {
  if (view.objection) return t("objection.stands");
  const names = view.waiting.map((id) => nameOf(view, id));
  return names.length > 2 ? t("manage.skipRest") : t("manage.skip", { name: listOf(names) });
}

function TakeBack({ view, onClick }: { view: View; onClick: () => void }): JSX.Element {
  const name = nameOf(view, view.take_back?.player);
  return view.take_back?.withdraws_cue ? (
    <ConfirmButton onClick={onClick}>{t("manage.takeBackWithCue", { name })}</ConfirmButton>
  ) : (
    <Button onClick={onClick}>{t("manage.takeBack", { name })}</Button>
  );
}

/** The buttons at the end of a game. */
export function PlayAgain(props: RoomProps): JSX.Element {
  return (
    <>
      <ActionButton {...props} action={{ type: "to_lobby" }}>
        {t("over.lobby")}
      </ActionButton>
      <ActionButton {...props} action={{ type: "rematch" }} kind="main">
        {t("over.rematch")}
      </ActionButton>
    </>
  );
}
