import type { JSX } from "preact";
import { Button } from "../controls";
import type { RoomProps } from "../link";
import { can } from "../view";
import { t } from "../words";

/** The buttons at the end of a game. */
export function PlayAgain({ link, view }: RoomProps): JSX.Element {
  return (
    <>
      {can(view, "to_lobby") && (
        <Button onClick={() => link.act({ type: "to_lobby" })}>{t("over.lobby")}</Button>
      )}
      {can(view, "rematch") && (
        <Button kind="main" onClick={() => link.act({ type: "rematch" })}>
          {t("over.rematch")}
        </Button>
      )}
    </>
  );
}
