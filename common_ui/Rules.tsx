/** How to play, in the ways that this room has turned on. */

import type { JSX } from "preact";
import type { Options } from "./protocol";
import { t } from "./words";

type Topic = "pick" | "cue1" | "cue2" | "limits" | "score" | "end" | "timer" | "audience";

/** A topic that does not apply has no text. */
export function rulesOf(options: Options): Record<Topic, string> {
  const { all_at_once, gentle, strict, free_choice, audience, turns, turn_seconds } = options;
  const join = (...sentences: (string | false)[]): string => sentences.filter(Boolean).join(" ");
  return {
    pick: free_choice
      ? t("rules.pick.free_choice")
      : join(t("rules.pick"), gentle && t("rules.newCard")),
    cue1: join(
      t(gentle ? "rules.cue1.gentle" : "rules.cue1"),
      t(all_at_once ? "rules.guess1.all_at_once" : "rules.guess1"),
    ),
    cue2: join(
      t(gentle ? "rules.cue2.gentle" : "rules.cue2"),
      t(all_at_once ? "rules.guess2.all_at_once" : "rules.guess2"),
    ),
    limits: join(t("rules.limits"), strict && t("rules.limits.strict")),
    score: join(t("rules.score"), t(strict ? "rules.giver.strict" : "rules.giver")),
    end: turns ? t("rules.end.turns", { count: turns }) : t("rules.end"),
    timer: turn_seconds ? t("rules.timer", { n: turn_seconds }) : "",
    audience: audience ? t("rules.audience") : "",
  };
}

export function Rules({ view }: { view: { options: Options } }): JSX.Element {
  return (
    <ol class="hints">
      {Object.values(rulesOf(view.options)).map((rule) => rule && <li key={rule}>{rule}</li>)}
    </ol>
  );
}
