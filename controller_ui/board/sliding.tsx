/** The cursor and the lens that follow a finger. Each only slides, so nothing is repainted. */

import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Cells, Outline } from "../../common_ui/board/Board";
import {
  CELLS,
  COLUMNS,
  centreOf,
  MIDDLE,
  ROWS,
  squareWidth,
  UNIT,
} from "../../common_ui/board/geometry";
import type { Board } from "../../common_ui/protocol";
import { type Finger, useFollowing } from "./finger";
import { Regions } from "./Regions";

interface Following {
  finger: Finger;
  cell: string | null;
  /** How many cells round it the cursor takes in. */
  reach: number;
  children?: ComponentChildren;
}

/** How the board's units become pixels. */
interface Placement {
  scale: number;
  left: number;
  top: number;
}

/**
 * A layer that moves to the cell under the finger.
 *
 * It has a paused animation with one keyframe for each cell, and moves by seeking to that keyframe.
 * Setting `style.transform` would be simpler, but makes Chromium work out the page's layers again
 * on every move. On a slow phone that makes about one frame in nine late (see bench/screens.py).
 */
function Slide({ finger, cell, children, scale, left, top }: Following & Placement): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  const animation = useRef<Animation>();
  useLayoutEffect(() => {
    const keyframes = CELLS.map(centreOf).map(({ x, y }) => ({
      transform: `translate(${left + x * scale}px, ${top + y * scale}px)`,
    }));
    animation.current = layer.current?.animate(keyframes, {
      duration: keyframes.length - 1,
      fill: "both",
    });
    animation.current?.pause();
    return () => animation.current?.cancel();
  }, [scale, left, top]);
  useFollowing(finger, () => {
    const at = finger.hovered ?? cell;
    if (animation.current) animation.current.currentTime = CELLS.indexOf(at ?? MIDDLE);
    layer.current?.toggleAttribute("data-placed", at !== null);
  });
  return (
    <div ref={layer} class="slide">
      {children}
    </div>
  );
}

function Crosshair({ scale, reach }: { scale: number; reach: number }): JSX.Element {
  return (
    <svg class="crosshair" aria-hidden="true">
      <g transform={`scale(${scale})`}>
        <Outline cells={squareWidth(reach)} class="cursor" />
      </g>
    </svg>
  );
}

interface LensProps extends Following {
  board: Board;
  /** A cell's width in pixels. */
  magnified: number;
}

/** The board with cells as large as a fingertip. It slides under a cursor that stays still. */
export function Lens({ board, magnified, children, ...following }: LensProps): JSX.Element {
  const scale = magnified / UNIT;
  return (
    <div class="lens">
      <Slide {...following} scale={-scale} left={0} top={0}>
        <svg
          viewBox={`0 0 ${COLUMNS * UNIT} ${ROWS * UNIT}`}
          width={COLUMNS * magnified}
          height={ROWS * magnified}
          aria-hidden="true"
        >
          <Cells board={board} />
          <Regions board={board} />
          {children}
        </svg>
      </Slide>
      <Crosshair scale={scale} reach={following.reach} />
    </div>
  );
}

export const boardToScreen = (box: Element): DOMMatrix | null =>
  box.querySelector("svg")?.getScreenCTM() ?? null;

/** A cursor on the board that is drawn in the element `over`. */
export function Marker(props: Following & { over: RefObject<HTMLElement> }): JSX.Element | null {
  const { over, ...following } = props;
  const [placement, setPlacement] = useState<Placement | null>(null);
  useLayoutEffect(() => {
    const box = over.current;
    if (!box) return;
    const watcher = new ResizeObserver(() => {
      const [matrix, { left, top }] = [boardToScreen(box), box.getBoundingClientRect()];
      if (matrix) setPlacement({ scale: matrix.a, left: matrix.e - left, top: matrix.f - top });
    });
    watcher.observe(box);
    return () => watcher.disconnect();
  }, [over]);
  return (
    placement && (
      <Slide {...following} {...placement}>
        <Crosshair scale={placement.scale} reach={following.reach} />
      </Slide>
    )
  );
}
