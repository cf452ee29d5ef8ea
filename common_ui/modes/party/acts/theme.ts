import type { Wording } from "../../../protocol";
import { t } from "../../../strings/i18n";
import { type RoomView, wordingOf } from "../../../view/view";
import { Act } from "./act";

export class Theme extends Act {
  readonly kind = "theme";
  readonly colour = "#5b21d9";

  override task({ act }: RoomView): Wording | null {
    return act?.stage === "write" ? wordingOf(act.topic) : null;
  }

  /** The table has to remember the theme, to object to a cue that is off it. */
  override hint({ act }: RoomView): string {
    return t("act.theme.hint", { subject: wordingOf(act?.topic)?.subject ?? "" });
  }
}
