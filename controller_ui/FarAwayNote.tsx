import type { JSX } from "preact";
import type { RoomProps } from "../common_ui/hub/connection";
import { shutsOutFarFriends, useReach } from "../common_ui/hub/reach";
import { t } from "../common_ui/strings/i18n";

/** A phone cannot open the tunnel, so it says where that is done. */
export function FarAwayNote(props: RoomProps): JSX.Element | null {
  if (!shutsOutFarFriends(props, useReach())) return null;
  return (
    <p class="problem" role="status">
      {t("link.onlyHere")} {t("internet.atLaptop")}
    </p>
  );
}
