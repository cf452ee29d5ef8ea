import type { Wording } from "../../../protocol";
import { type Pace, planReveal, type RevealPlan } from "../../../show/pace";
import { t } from "../../../strings/i18n";
import { type RoomView, wordingOf } from "../../../view/view";
import { Act, QUICK_PACE } from "./act";

/** The pawns drop during the drumroll, and the matches are drawn after it. */
const PACE: Pace = { ...QUICK_PACE, drumroll: 1600, colour: 500, allPawns: 1000, afterBest: 1200 };

export class SamePage extends Act {
  readonly kind = "same_page";
  readonly colour = "#0b57c9";

  override task({ act }: RoomView): Wording | null {
    return wordingOf(act?.topic);
  }

  override hint(): string {
    return t("act.same_page.hint");
  }

  override revealPlan(view: RoomView): RevealPlan {
    return planReveal(view, PACE);
  }
}
