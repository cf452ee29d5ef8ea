import { locale, t } from "../../../strings/i18n";
import type { RoomView } from "../../../view/view";
import { Act } from "./act";

export class Flashback extends Act {
  readonly kind = "flashback";
  readonly colour = "#74431a";

  override source({ act, now }: RoomView): string {
    if (!act?.origin) return "";
    const day = new Date(act.origin.at);
    const year = day.getFullYear() === new Date(now).getFullYear() ? undefined : "numeric";
    const date = day.toLocaleDateString(locale(), { day: "numeric", month: "long", year });
    const { name } = act.origin;
    return name ? t("act.flashback.source", { name, date }) : t("act.flashback.someone", { date });
  }
}
