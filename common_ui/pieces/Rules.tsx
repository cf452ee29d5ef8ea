/** How to play, worded for this room's options and rules. */

import type { JSX } from "preact";
import { ExampleRound } from "../board/ExampleRound";
import { squareWidth } from "../board/geometry";
import type { Board } from "../protocol";
import { listOf, t } from "../strings/i18n";
import { isOn, type View } from "../view/view";
import "./Rules.css";

type Topic = "pick" | "cue1" | "cue2" | "limits" | "score" | "end" | "timer" | "audience";

/** A topic that does not apply has no text. */
export function rulesOf(view: View): Record<Topic, string> {
  const { mode, options, rules } = view;
  const join = (...sentences: (string | false)[]): string => sentences.filter(Boolean).join(" ");
  const scores = rules.points.map((points, count) => t("rules.score.at", { points, count }));
  const guessing = isOn(view, "all_at_once") ? "all_at_once" : mode;
  return {
    pick: isOn(view, "free_choice")
      ? t("rules.pick.free_choice")
      : join(t("rules.pick"), isOn(view, "gentle") && t("rules.newCard")),
    cue1: join(t("rules.cue1", { count: rules.words[0] }), t(`rules.guess1.${guessing}`)),
    cue2: join(t("rules.cue2", { count: rules.words[1] }), t(`rules.guess2.${guessing}`)),
    limits: join(t("rules.limits"), isOn(view, "strict") && t("rules.limits.strict")),
    score: join(
      t("rules.score", { list: listOf(scores) }),
      t(`rules.giver.${mode}`, {
        points: rules.giver_points,
        width: squareWidth(rules.frame_radius),
      }),
    ),
    end: t(`rules.end.${mode}`, { count: rules.laps }),
    timer: isOn(view, "turn_seconds") ? t("rules.timer", { n: options.turn_seconds ?? 0 }) : "",
    audience: isOn(view, "audience") ? t("rules.audience") : "",
  };
}

export function Rules({ view, board }: { view: View; board: Board }): JSX.Element {
  return (
    <div class="how-it-goes stack">
      <ExampleRound view={view} board={board} stage="score" rows={5.6} />
      <ol class="rules">
        {Object.values(rulesOf(view)).map((rule) => rule && <li key={rule}>{rule}</li>)}
      </ol>
    </div>
  );
}
