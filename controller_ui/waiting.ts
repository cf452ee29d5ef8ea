import type { Connection } from "../common_ui/hub/connection";
import { t } from "../common_ui/strings/i18n";
import { isGuessing, type View } from "../common_ui/view/view";
import { waitingLine } from "../common_ui/view/wording";

/** Like `waitingLine`. In a crowd a phone's view lags behind the guesses, so it gives the live count. */
export function waitingNow(connection: Connection, view: View): string {
  const counting = view.mode === "crowd" && isGuessing(view) && !view.objection;
  return counting ? t("wait.everyone", { count: connection.waiting }) : waitingLine(view);
}
