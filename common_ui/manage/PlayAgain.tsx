import type { JSX } from "preact";
import type { RoomProps } from "../hub/connection";
import { t } from "../strings/i18n";
import { ActionButton } from "./ActionButton";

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
