/** What How to play says of Party. Each act teaches itself on its title card, so this is short. */

import { t } from "../../strings/i18n";
import { isOn, type RoomView } from "../../view/view";
import type { RuleTexts, Slide } from "../classic";
import { ALL_ACTS } from "./acts";
import "./HowToPlay.css";

export function partyRules(view: RoomView): Pick<RuleTexts, "pick" | "cue1" | "cue2"> {
  const card = isOn(view, "gentle") ? "rules.party.pick.gentle" : "rules.party.pick";
  const writing = t("rules.party.write", { words: t("act.words", { count: view.rules.words[0] }) });
  return {
    pick: t(isOn(view, "free_choice") ? "rules.party.pick.free_choice" : card),
    cue1: `${writing} ${t("rules.guess1.party")}`,
    cue2: t("rules.guess2.party"),
  };
}

export function actsSlide(): Slide {
  const picture = (
    <ul class="all-acts">
      {ALL_ACTS.map((act) => (
        <li key={act.kind} style={{ backgroundColor: act.colour }}>
          {act.title()}
        </li>
      ))}
    </ul>
  );
  return { title: t("rules.party.acts"), picture };
}
