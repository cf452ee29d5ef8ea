import type { Wording } from "../../../protocol";
import { t } from "../../../strings/i18n";
import { Act } from "./act";

export class ByEye extends Act {
  readonly kind = "by_eye";
  readonly colour = "#07695d";

  override task(): Wording {
    const subject = t("act.by_eye.subject");
    return { text: t("act.by_eye.task", { subject }), subject };
  }
}
