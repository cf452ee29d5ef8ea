import type { Wording } from "../../../protocol";
import { t } from "../../../strings/i18n";
import type { RoomView } from "../../../view/view";
import { Act } from "./act";

export class Quickfire extends Act {
  readonly kind = "quickfire";
  readonly colour = "#c4162f";

  override task({ act, max_words: count }: RoomView): Wording | null {
    const subject = t("act.words", { count });
    return act?.stage === "write" ? { text: t("act.quickfire.task", { subject }), subject } : null;
  }
}
