/** Party: everybody plays at once, in acts. What differs from act to act is in `acts/`. */

import { stepsBetween } from "../../board/geometry";
import type { PawnView } from "../../protocol";
import { REACH } from "../../show/camera";
import type { RevealPlan } from "../../show/pace";
import { t } from "../../strings/i18n";
import { nameOf, namesOf, type RoomView } from "../../view/view";
import { Classic, type ExamplePawn, type RuleTexts, type RuleTopic, type Slide } from "../classic";
import { actOf, isLastByTheClock } from "./acts";
import { PartyCommentary } from "./commentary";
import { actsSlide, partyRules } from "./HowToPlay";

const MOST_NAMED = 3;

export class Party extends Classic {
  override readonly commentary = new PartyCommentary();
  override readonly colour = "#ff5fb0";
  override readonly examplePawns: ExamplePawn[] = [
    [0, "D20", 1],
    [1, "E18", 1],
    [3, "F17", 1],
  ];

  override revealPlan(view: RoomView): RevealPlan {
    const plan = actOf(view).revealPlan(view);
    return { ...plan, done: Math.max(plan.done, view.act?.lasts ?? 0) };
  }

  /** The first pawn on a cell stands for all that share it, but each far one has its own arrow. */
  override pawnsInShot({ pawns, target }: RoomView): PawnView[] {
    const isFar = ({ cell }: PawnView): boolean => stepsBetween(cell, target ?? cell) > REACH;
    return pawns.filter((pawn) => isFar(pawn) || pawn === pawns.find((p) => p.cell === pawn.cell));
  }

  override stageLine(view: RoomView): string | null {
    const { length: count } = view.waiting;
    switch (view.act?.stage) {
      case "write":
        if (count > MOST_NAMED || !count) return t("act.writing", { count });
        return t("wait.some", { names: namesOf(view, view.waiting) });
      case "ready":
      case "look":
        return t("act.look");
      case "reveal":
        return "";
      default:
        return null;
    }
  }

  override comingLine(view: RoomView): string | null {
    const { act } = view;
    if (act?.stage !== "guess") return act && "";
    // Against the clock, an act can become the last after its title card has gone.
    const last = isLastByTheClock(act) ? t("act.last") : "";
    return [actOf(view).hint(view), last].filter(Boolean).join(" · ");
  }

  override unattendedLine(): string {
    return t("act.unattended");
  }

  override resultReason(view: RoomView): string {
    if (view.tie_break !== "seat_order") return super.resultReason(view);
    const score = view.standings[0]?.score ?? 0;
    return t("tie.no_net", { name: nameOf(view, view.winner), score });
  }

  override earnedLine(view: RoomView): string {
    return view.giver ? super.earnedLine(view) : "";
  }

  override resultsWords({ recap }: RoomView): Record<string, string> {
    const words: Record<string, string> = {};
    for (const { round_kind: kind } of recap) if (kind) words[kind] = t(`act.${kind}`);
    return words;
  }

  override ruleTexts(view: RoomView, usual: RuleTexts): RuleTexts {
    return { ...usual, ...partyRules(view) };
  }

  override ownSlide(topic: RuleTopic): Slide | null {
    return topic === "cue2" ? actsSlide() : null;
  }
}
