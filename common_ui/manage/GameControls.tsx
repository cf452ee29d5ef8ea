/** The captain's and the host's controls: pause, skip, take back, end, and play again. */

import type { ComponentChildren, JSX } from "preact";
import { ConfirmButton } from "../controls/ConfirmButton";
import { Button } from "../controls/controls";
import type { RoomProps } from "../hub/connection";
import type { Action } from "../protocol";
import { listOf, t } from "../strings/i18n";
import { can, nameOf, type View } from "../view/view";
import { ActionButton } from "./ActionButton";
import { passWarning, skipWarning } from "./warnings";

interface Props extends RoomProps {
  onDone?: () => void;
}

/** The front of the menu. The screen's own buttons, its `children`, come before End. */
export function GameControls(props: Props & { children: ComponentChildren }): JSX.Element {
  return (
    <>
      <PauseOrResume {...props} />
      <SkipTurn {...props} />
      {props.children}
      <EndGame {...props} />
    </>
  );
}

export function PauseOrResume(props: Props): JSX.Element {
  return (
    <>
      <Control {...props} type="pause" label={t("manage.pause")} />
      <Control {...props} type="resume" label={t("manage.resume")} />
    </>
  );
}

export function SkipTurn(props: Props): JSX.Element | null {
  const { view } = props;
  if (!view.waiting.length) return null;
  return (
    <Control {...props} type="skip_turn" label={skipLabel(view)} warning={skipWarning(view)} />
  );
}

export function EndGame(props: Props): JSX.Element {
  return (
    <Control {...props} type="end" label={t("manage.end")} warning={t("manage.end.warning")} />
  );
}

/** The rarer ways to put a round right, which the menu folds away. */
export function RoundRepairs(props: Props): JSX.Element {
  const { view } = props;
  const { player, withdraws_cue } = view.take_back ?? {};
  const skipPassesOver = can(view, "skip_turn") && !view.cues.length;
  return (
    <>
      <Control
        {...props}
        type="take_back"
        label={t("manage.takeBack", { name: nameOf(view, player) })}
        warning={withdraws_cue ? t("warning.cueGoes") : ""}
      />
      {!skipPassesOver && (
        <Control
          {...props}
          type="pass_giver"
          label={t("manage.pass", { name: nameOf(view, view.giver) })}
          warning={passWarning(view)}
        />
      )}
    </>
  );
}

interface ControlProps extends Props {
  type: "pause" | "resume" | "skip_turn" | "end" | "take_back" | "pass_giver";
  label: string;
  /** With a warning, it takes a second press. */
  warning?: string;
}

function Control(props: ControlProps): JSX.Element | null {
  const { connection, view, onDone, type, label, warning } = props;
  if (!can(view, type)) return null;
  const send = (): void => {
    connection.act({ type } as Action);
    onDone?.();
  };
  // If the button comes to mean something else, the key makes it ask again.
  return warning ? (
    <ConfirmButton key={label + warning} warning={warning} onClick={send}>
      {label}
    </ConfirmButton>
  ) : (
    <Button onClick={send}>{label}</Button>
  );
}

function skipLabel(view: View): string {
  if (view.objection) return t("objection.stands");
  const names = view.waiting.map((id) => nameOf(view, id));
  return names.length > 2 ? t("manage.skipRest") : t("manage.skip", { name: listOf(names) });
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
