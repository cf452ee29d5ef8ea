import type { JSX } from "preact";
import { Button } from "../../common_ui/controls";
import { t } from "../../common_ui/words";
import type { Playing } from "../playing";

/** For a guest who chose to watch, while there is a seat free. */
export function TakeSeat({ link, view }: Pick<Playing, "link" | "view">): JSX.Element | null {
  if (view.you.status !== "watching" || !view.free_seats) return null;
  return <Button onClick={() => link.act({ type: "take_seat" })}>{t("audience.takeSeat")}</Button>;
}
