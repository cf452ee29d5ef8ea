/** Four slides that explain the game. They are laid out like a reveal, with an example round. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { painted } from "../../common_ui/board/colours";
import { Mosaic } from "../../common_ui/board/Mosaic";
import { readStored, writeStored } from "../../common_ui/browser/storage";
import { Button } from "../../common_ui/controls/controls";
import { useDialog } from "../../common_ui/controls/dialogs";
import { modeOf } from "../../common_ui/modes";
import { Fit } from "../../common_ui/pieces/Fit";
import { EXAMPLE_TARGET, ExampleRound, rulesOf, STAGES } from "../../common_ui/pieces/Rules";
import type { Board } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import type { TvProps } from "../props";
import "./HowTo.css";

const SLIDE_MS = 7000;
const CARD = [EXAMPLE_TARGET, "L4", "F5", "M21"];

export function HowTo(props: TvProps & { onDone: () => void }): JSX.Element {
  const { view, board, announcer, onDone } = props;
  const dialog = useDialog<HTMLDivElement>(onDone);
  const [slide, setSlide] = useState(0);
  const done = useRef(onDone);
  done.current = onDone;
  useEffect(() => {
    const next = (): void => (slide + 1 < STAGES.length ? setSlide(slide + 1) : done.current());
    const timer = setTimeout(next, SLIDE_MS);
    return () => clearTimeout(timer);
  }, [slide]);
  const stage = STAGES[slide] ?? "pick";
  // What is spoken is shorter than the written rule.
  const spoken = t(`voice.howTo.${view.mode}.${stage}`);
  useEffect(() => {
    announcer.narrate(spoken);
    return () => announcer.narrate(null);
  }, [announcer, spoken]);

  const rules = rulesOf(view);
  const { title, picture } = modeOf(view).ownSlide(stage) ?? {
    title: t(`howTo.${stage}`),
    picture:
      stage === "pick" && !view.options.free_choice ? (
        <SecretCard board={board} />
      ) : (
        <ExampleRound view={view} board={board} stage={stage} rows={8} />
      ),
  };
  return (
    <div
      ref={dialog}
      class="how-to"
      role="dialog"
      aria-modal="true"
      aria-label={t("rules.title")}
      tabIndex={-1}
    >
      <div class="words" style={painted(board, EXAMPLE_TARGET)}>
        <p>
          {t("rules.title")} · {slide + 1}/{STAGES.length}
        </p>
        <h2 key={`title ${stage}`}>
          <Fit>{title}</Fit>
        </h2>
        <Fit block class="rule" key={stage}>
          <p>{rules[stage]}</p>
          {stage === "cue1" && <p class="limits">{rules.limits}</p>}
        </Fit>
        <Button onClick={onDone}>{t("howTo.skip")}</Button>
      </div>
      <div
        class="picture"
        style={{ "--example-colour": board.cells[EXAMPLE_TARGET] }}
        aria-hidden="true"
      >
        {picture}
      </div>
    </div>
  );
}

/** The four colours, as the giver's phone shows them. */
function SecretCard({ board }: { board: Board }): JSX.Element {
  return (
    <>
      <Mosaic board={board} />
      <div class="card">
        {CARD.map((cell) => (
          <b
            key={cell}
            class={cell === EXAMPLE_TARGET ? "picked" : undefined}
            style={painted(board, cell)}
          >
            {cell}
          </b>
        ))}
      </div>
    </>
  );
}

/**
 * Shows How to play automatically, once for each browser, while the first giver is thinking. Acts
 * run against the clock, and teach themselves.
 */
export function FirstTimeHowTo(props: TvProps): JSX.Element | null {
  const { game, round, phase, act } = props.view;
  const [taught, setTaught] = useState(() => readStored("taught", false));
  const finish = (): void => {
    writeStored("taught", true);
    setTaught(true);
  };
  const due = (phase === "pick" || phase === "cue1") && !act && game === 1 && round === 1;
  return due && !taught ? <HowTo {...props} onDone={finish} /> : null;
}
