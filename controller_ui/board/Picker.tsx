/** Choosing one cell of 480 with a thumb: tap or drag on the whole board, then adjust close up. */

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { cellAt, MIDDLE, shifted, squareWidth, UNIT } from "../../common_ui/board/geometry";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { useSize } from "../../common_ui/browser/useSize";
import { IconButton } from "../../common_ui/controls/Icon";
import { Fit } from "../../common_ui/pieces/Fit";
import type { Board, PlayerView } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { type Finger, useFollowing } from "./finger";
import { boardToScreen, Lens, Marker } from "./sliding";
import { Description, Overview } from "./views";
import "./Picker.css";

const TAP_SLOP = 8;
/** A cell is this many pixels under the lens, gap included, unless a wide cursor would not fit. */
const MAGNIFIED = 50;
const CONFIRMING = ".actions > .main, .actions > .lock";
const NUDGES = [
  ["left", "ArrowLeft", 0, -1],
  ["up", "ArrowUp", -1, 0],
  ["down", "ArrowDown", 1, 0],
  ["right", "ArrowRight", 0, 1],
] as const;

interface Choosing {
  cell: string | null;
  onChoose: (cell: string) => void;
}

type Pointer = JSX.TargetedPointerEvent<HTMLDivElement>;

const nudged = (cell: string | null, down: number, right: number): string =>
  cell ? shifted(cell, down, right) : MIDDLE;

interface PickerProps extends Choosing {
  board: Board;
  finger: Finger;
  note?: string;
  /** How many cells round the chosen one the cursor takes in. */
  reach?: number;
  /** The giver, while they think of a first cue. They fill the lens until a cell is chosen. */
  thinker?: PlayerView;
  children?: ComponentChildren;
}

export function Picker(props: PickerProps): JSX.Element {
  const { board, finger, cell, onChoose, note, reach = 0, thinker, children } = props;
  const magnifier = useRef<HTMLDivElement>(null);
  const height = useSize(magnifier)?.height;
  const magnified =
    reach && height ? Math.min(MAGNIFIED, height / (squareWidth(reach) + 0.6)) : MAGNIFIED;
  const overview = useRef<HTMLDivElement>(null);
  // This is measured once for each gesture. Measuring on every move would force a layout each time.
  const toBoard = useRef<DOMMatrix | null>(null);
  const drag = useRef<{ x: number; y: number; from: string; moved: boolean } | null>(null);

  const point = (event: Pointer): void => {
    if (!toBoard.current || !event.isPrimary) return;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard.current);
    finger.moveTo(cellAt(y / UNIT, x / UNIT));
  };
  const startPointing = (event: Pointer): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    toBoard.current = boardToScreen(event.currentTarget)?.inverse() ?? null;
    point(event);
  };
  const stop = (): void => {
    toBoard.current = drag.current = null;
    finger.lift();
  };

  const cellsIn = (pixels: number): number => Math.round(pixels / magnified);
  const startDrag = (event: Pointer): void => {
    if (!cell || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { x: event.clientX, y: event.clientY, from: cell, moved: false };
  };
  const moveDrag = (event: Pointer): void => {
    const held = drag.current;
    if (!held || !event.isPrimary) return;
    const [right, down] = [event.clientX - held.x, event.clientY - held.y];
    held.moved ||= Math.hypot(right, down) > TAP_SLOP;
    // The finger drags the board, so the cursor moves the opposite way.
    finger.moveTo(shifted(held.from, cellsIn(-down), cellsIn(-right)));
  };
  const endDrag = (event: Pointer): void => {
    const held = drag.current;
    if (held && !held.moved) {
      const box = event.currentTarget.getBoundingClientRect();
      const [right, down] = [held.x - box.left - box.width / 2, held.y - box.top - box.height / 2];
      finger.moveTo(shifted(held.from, cellsIn(down), cellsIn(right)));
    }
    stop();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    // Enter presses the screen's own button, so it does just what that says, and only when it may.
    if (event.key === "Enter" && !event.repeat) {
      event.preventDefault();
      overview.current?.closest("main")?.querySelector<HTMLElement>(CONFIRMING)?.click();
    }
    const nudge = NUDGES.find(([, key]) => key === event.key);
    if (!nudge) return;
    event.preventDefault();
    onChoose(nudged(cell, nudge[2], nudge[3]));
  };

  return (
    <div class="panes picker">
      <div
        ref={overview}
        class="overview"
        role="application"
        aria-label={t("board.keys")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerDown={startPointing}
        onPointerMove={point}
        onPointerUp={stop}
        onPointerCancel={stop}
      >
        <Overview board={board}>{children}</Overview>
        <Marker finger={finger} cell={cell} reach={reach} over={overview} />
      </div>
      <div class="magnified">
        <div
          ref={magnifier}
          class="magnifier"
          onPointerDown={startDrag}
          onPointerMove={moveDrag}
          onPointerUp={endDrag}
          onPointerCancel={stop}
        >
          <Lens board={board} magnified={magnified} finger={finger} cell={cell} reach={reach}>
            {children}
          </Lens>
          {!cell && <Hint finger={finger} thinker={thinker} />}
        </div>
        <p class="chosen" aria-live="polite">
          {cell && (
            <Fit>
              <b>{cell}</b>
              <Description board={board} cell={cell} />
              {note && ` · ${note}`}
            </Fit>
          )}
        </p>
      </div>
    </div>
  );
}

/** The lens is already drawn under this hint, so the first touch need not build 480 cells. */
function Hint({ finger, thinker }: Pick<PickerProps, "finger" | "thinker">): JSX.Element {
  const cover = useRef<HTMLParagraphElement>(null);
  useFollowing(finger, () => cover.current?.toggleAttribute("data-touched", !!finger.hovered));
  return (
    <p ref={cover} class="hint soft">
      <Fit>
        {thinker && (
          <span class="thinker">
            <PawnIcon player={thinker} />
            <i />
            <i />
            <i />
          </span>
        )}
        {t("board.hint")}
      </Fit>
    </p>
  );
}

export function Nudges({ cell, onChoose }: Choosing): JSX.Element {
  return (
    <div class="nudges">
      {NUDGES.map(([way, , down, right]) => (
        <IconButton
          key={way}
          icon={way}
          label={t(`nudge.${way}`)}
          onClick={() => onChoose(nudged(cell, down, right))}
        />
      ))}
    </div>
  );
}
