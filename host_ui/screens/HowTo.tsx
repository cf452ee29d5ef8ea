/** Four slides that explain the game, with an example round on the real board. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Cells, Cursor, Frame, Swatch } from "../../common_ui/board/Board";
import { centreOf, moveTo, stepsBetween, UNIT } from "../../common_ui/board/geometry";
import { PawnShape, Points } from "../../common_ui/board/Pawn";
import { howToLine } from "../../common_ui/commentary";
import { Button } from "../../common_ui/controls";
import { useDialog } from "../../common_ui/dialogs";
import { t } from "../../common_ui/i18n";
import { rulesOf } from "../../common_ui/Rules";
import type { TvProps } from "../props";

const SLIDES = ["pick", "cue1", "cue2", "score"] as const;
const SLIDE_MS = 7000;
const TARGET = "E18";
const CARD = [TARGET, "L4", "F5", "M21"];

/** Each example pawn's look, its cell, and the slide on which it lands. */
const PAWNS = [
  [0, "F21", 1],
  [1, "C16", 1],
  [3, "F14", 1],
  [3, "F17", 2],
  [1, TARGET, 2],
  [0, "D20", 2],
] as const;

/** In Together the table has only one pawn for each cue. */
const TABLES_PAWNS = [
  [0, "C16", 1],
  [1, "F17", 2],
] as const;

export function HowTo({
  view,
  board,
  announcer,
  onDone,
}: TvProps & { onDone: () => void }): JSX.Element {
  const dialog = useDialog<HTMLDivElement>(onDone);
  const [slide, setSlide] = useState(0);
  const done = useRef(onDone);
  done.current = onDone;
  useEffect(() => {
    const next = (): void => (slide + 1 < SLIDES.length ? setSlide(slide + 1) : done.current());
    const timer = setTimeout(next, SLIDE_MS);
    return () => clearTimeout(timer);
  }, [slide]);
  const name = SLIDES[slide] ?? "pick";
  const spoken = howToLine(view, name);
  useEffect(() => {
    announcer.narrate(spoken);
    return () => announcer.narrate(null);
  }, [announcer, spoken]);

  const { x, y } = centreOf(TARGET);
  const rules = rulesOf(view);
  const pointsAt = (cell: string): number => view.rules.points[stepsBetween(cell, TARGET)] ?? 0;
  return (
    <div
      ref={dialog}
      class="how-to"
      role="dialog"
      aria-modal="true"
      aria-label={t("rules.title")}
      tabIndex={-1}
    >
      <div class="picture" aria-hidden="true">
        {slide === 0 && !view.options.free_choice ? (
          <div class="card">
            {CARD.map((cell) => (
              <span key={cell} class={cell === TARGET ? "picked" : undefined}>
                <Swatch board={board} cell={cell} />
                {cell}
              </span>
            ))}
          </div>
        ) : (
          <svg
            viewBox={`${x - 5.5 * UNIT} ${y - 3.5 * UNIT} ${11 * UNIT} ${7 * UNIT}`}
            aria-hidden="true"
          >
            <Cells board={board} />
            {name === "pick" && <Cursor cell={TARGET} />}
            {name === "score" && <Frame target={TARGET} rules={view.rules} closing />}
            {[...(view.mode === "together" ? TABLES_PAWNS : PAWNS)]
              .filter(([, , landsOn]) => landsOn <= slide)
              .map(([pawn, cell], order) => (
                <g key={order} transform={moveTo(cell)}>
                  <g class="dropping" style={{ animationDelay: `${1200 + (order % 3) * 700}ms` }}>
                    <PawnShape
                      player={{ pawn, face: pawn, initial: "ABCC".charAt(pawn), status: "seated" }}
                    />
                  </g>
                  {name === "score" && <Points points={pointsAt(cell)} delay={1400} />}
                </g>
              ))}
          </svg>
        )}
      </div>
      <div class="words stack" key={name}>
        <p class="soft">
          {t("rules.title")} · {slide + 1}/{SLIDES.length}
        </p>
        <h2>{t(`howTo.${name}`)}</h2>
        <p>{rules[name]}</p>
        {name === "cue1" && <p class="soft">{rules.limits}</p>}
      </div>
      <Button kind="main" onClick={onDone}>
        {t("howTo.skip")}
      </Button>
    </div>
  );
}
