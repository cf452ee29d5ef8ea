/** Taking a seat and giving one up, without leaving the room. */

import type { JSX } from "preact";
import { Button } from "../../common_ui/controls/controls";
import type { RoomProps } from "../../common_ui/hub/connection";
import { t } from "../../common_ui/strings/i18n";
import { can } from "../../common_ui/view/view";

/** For a guest who chose to watch, while there is a seat free. */
export function TakeSeat({ connection, view }: RoomProps): JSX.Element | null {
  if (!can(view, "take_seat")) return null;
  return (
    <Button onClick={() => connection.act({ type: "take_seat" })}>{t("audience.takeSeat")}</Button>
  );
}

/** Gives up a seat, or the offer of one, between games. */
export function SitOut({ connection, view }: RoomProps): JSX.Element | null {
  if (!can(view, "sit_out")) return null;
  return (
    <Button kind="quiet" onClick={() => connection.act({ type: "sit_out" })}>
      {t("lobby.sitOut")}
    </Button>
  );
}
