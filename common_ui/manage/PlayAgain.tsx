import type { JSX } from "preact";
import { Button } from "../controls/controls";
import type { RoomProps } from "../hub/connection";
import { t } from "../strings/i18n";
import { can } from "../view/view";

/** The buttons at the end of a game. */
export function PlayAgain({ connection, view }: RoomProps): JSX.Element {
  return (
    <>
      {can(view, "to_lobby") && (
        <Button onClick={() => connection.act({ type: "to_lobby" })}>{t("over.lobby")}</Button>
      )}
      {can(view, "rematch") && (
        <Button kind="main" onClick={() => connection.act({ type: "rematch" })}>
          {t("over.rematch")}
        </Button>
      )}
    </>
  );
}
