/** Taking a seat and giving one up, without leaving the room. */

import type { JSX } from "preact";
import type { RoomProps } from "../../common_ui/hub/connection";
import { ActionButton } from "../../common_ui/manage/ActionButton";
import { t } from "../../common_ui/strings/i18n";

/** For a guest who chose to watch, while there is a seat free. */
export const TakeSeat = (props: RoomProps): JSX.Element => (
  <ActionButton {...props} action={{ type: "take_seat" }}>
    {t("audience.takeSeat")}
  </ActionButton>
);

/** Gives up a seat, or the offer of one, between games. */
export const SitOut = (props: RoomProps): JSX.Element => (
  <ActionButton {...props} action={{ type: "sit_out" }} kind="quiet">
    {t("lobby.sitOut")}
  </ActionButton>
);
