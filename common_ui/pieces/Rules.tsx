/** How to play, worded for this room's options and rules. */

import type { JSX } from "preact";
import { Cells, Cursor, Frame } from "../board/Board";
import { centreOf, moveTo, squareWidth, stepsBetween, UNIT } from "../board/geometry";
import { PawnShape, Points } from "../board/Pawn";
import { modeOf } from "../modes";
import type { RuleTexts } from "../modes/classic";
import type { Board } from "../protocol";
import { listOf, t } from "../strings/i18n";
import { isOn, onlookers, type View } from "../view/view";
import "./Rules.css";

export const rulesOf = (view: View): RuleTexts => modeOf(view).ruleTexts(view, usualRules(view));

function usualRules(view: View): RuleTexts {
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
    end: join(
      isOn(view, "minutes") && t("rules.minutes", { minutes: options.minutes ?? 0 }),
      t(`rules.end.${mode}`, { count: rules.laps }),
    ),
    timer: isOn(view, "turn_seconds") ? t("rules.timer", { n: options.turn_seconds ?? 0 }) : "",
    audience: isOn(view, "audience") && onlookers(view).length ? t("rules.audience") : "",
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

export const STAGES = ["pick", "cue1", "cue2", "score"] as const;
export const EXAMPLE_TARGET = "E18";
const COLUMNS_SHOWN = 9;

interface ExampleProps {
  view: View;
  board: Board;
  stage: (typeof STAGES)[number];
  /** How many rows of the board are shown. */
  rows: number;
}

/** A made-up round on the real board. */
export function ExampleRound({ view, board, stage, rows }: ExampleProps): JSX.Element {
  const { x, y } = centreOf(EXAMPLE_TARGET);
  const [width, height] = [COLUMNS_SHOWN * UNIT, rows * UNIT];
  const pointsAt = (cell: string): number =>
    view.rules.points[stepsBetween(cell, EXAMPLE_TARGET)] ?? 0;
  return (
    <svg
      class="example-round"
      viewBox={`${x - width / 2} ${y - height / 2} ${width} ${height}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Cells board={board} />
      {stage === "pick" && <Cursor cell={EXAMPLE_TARGET} />}
      {stage === "score" && <Frame target={EXAMPLE_TARGET} rules={view.rules} closing />}
      {modeOf(view)
        .examplePawns.filter(([, , cue]) => cue <= STAGES.indexOf(stage))
        .map(([pawn, cell], order) => (
          <g key={order} transform={moveTo(cell)}>
            <g class="dropping" style={{ "--order": order % 3 }}>
              <PawnShape
                player={{ pawn, face: pawn, initial: "ABCC".charAt(pawn), status: "seated" }}
              />
            </g>
            {stage === "score" && <Points points={pointsAt(cell)} delay={1400} />}
          </g>
        ))}
    </svg>
  );
}
