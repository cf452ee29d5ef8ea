import type { JSX } from "preact";
import { Button } from "../../common_ui/controls";
import type { RoomProps } from "../../common_ui/link";
import { can } from "../../common_ui/view";
import { t } from "../../common_ui/words";

/** For a guest who chose to watch, while there is a seat free. */
export function TakeSeat({ link, view }: RoomProps): JSX.Element | null {
  if (!can(view, "take_seat")) return null;
  return <Button onClick={() => link.act({ type: "take_seat" })}>{t("audience.takeSeat")}</Button>;
}
