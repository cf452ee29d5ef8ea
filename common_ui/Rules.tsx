/** How to play, worded for this room's options and rules. */

import type { JSX } from "preact";
import { squareWidth } from "./board/geometry";
import { listOf, t } from "./i18n";
import type { View } from "./view";

type Topic = "pick" | "cue1" | "cue2" | "limits" | "score" | "end" | "timer" | "audience";

/** A topic that does not apply has no text. */
export function rulesOf({ options, rules }: View): Record<Topic, string> {
  const { all_at_once, gentle, strict, free_choice, audience, turn_seconds } = options;
  const join = (...sentences: (string | false)[]): string => sentences.filter(Boolean).join(" ");
  const scores = rules.points.map((points, count) => t("rules.score.at", { points, count }));
  return {
    pick: free_choice
      ? t("rules.pick.free_choice")
      : join(t("rules.pick"), gentle && t("rules.newCard")),
    cue1: join(
      t("rules.cue1", { count: rules.words[0] }),
      t(all_at_once ? "rules.guess1.all_at_once" : "rules.guess1"),
    ),
    cue2: join(
      t("rules.cue2", { count: rules.words[1] }),
      t(all_at_once ? "rules.guess2.all_at_once" : "rules.guess2"),
    ),
    limits: join(t("rules.limits"), strict && t("rules.limits.strict")),
    score: join(
      t("rules.score", { list: listOf(scores) }),
      t("rules.giver", { points: rules.giver_points, width: squareWidth(rules.frame_radius) }),
    ),
    end: t("rules.end", { count: rules.laps }),
    timer: turn_seconds ? t("rules.timer", { n: turn_seconds }) : "",
    audience: audience ? t("rules.audience") : "",
  };
}

export function Rules({ view }: { view: View }): JSX.Element {
  return (
    <ol class="hints">
      {Object.values(rulesOf(view)).map((rule) => rule && <li key={rule}>{rule}</li>)}
    </ol>
  );
}
