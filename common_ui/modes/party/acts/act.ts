/** What both screens show of an act. Each kind overrides whatever differs in it. */

import type { Wording } from "../../../protocol";
import { type Pace, planReveal, type RevealPlan } from "../../../show/pace";
import { t } from "../../../strings/i18n";
import type { RoomView } from "../../../view/view";

export type ActKind = NonNullable<RoomView["round_kind"]>;

/** It leaves the counted scores on the screen for a second or more of a five-second reveal. */
export const QUICK_PACE: Pace = {
  drumroll: 900,
  colour: 300,
  pawn: 250,
  allPawns: 600,
  beforeBest: 200,
  afterBest: 600,
  afterBullseye: 900,
  miss: 0,
};

export abstract class Act {
  abstract readonly kind: ActKind;
  /** The ground of its title card. White and gold must both be legible on it. */
  abstract readonly colour: string;

  title(): string {
    return t(`act.${this.kind}`);
  }

  /** Where it comes in the game. */
  position({ act }: RoomView): string {
    const [number, count] = [act?.number ?? 1, act?.count];
    if (count) return t("act.numberOf", { number, count });
    return act?.last ? t("act.last") : t("act.number", { number });
  }

  /** Its one line of rules. */
  rule(view: RoomView): string {
    return t(`act.${this.kind}.rule`, { count: view.max_words });
  }

  /** The headline while all write, or while they place pawns with no cue to go by. */
  task(_view: RoomView): Wording | null {
    return null;
  }

  /** Where the cue comes from, if no player gave it. */
  source(_view: RoomView): string {
    return "";
  }

  /** What guessers should bear in mind. */
  hint(_view: RoomView): string {
    return "";
  }

  revealPlan(view: RoomView): RevealPlan {
    return planReveal(view, QUICK_PACE);
  }
}
