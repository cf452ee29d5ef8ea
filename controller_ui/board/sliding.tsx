/** What follows a finger. Each is a layer that only slides, which needs no layout and no paint. */

import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Cells, Outline } from "../../common_ui/board/Board";
import { CELLS, COLUMNS, centreOf, MIDDLE, ROWS, UNIT } from "../../common_ui/board/geometry";
import type { Board } from "../../common_ui/protocol";
import { type Finger, useFollowing } from "./finger";
import { Regions } from "./Regions";

/** A cell is this many pixels under the lens, gap included, whatever the phone's size. */
export const MAGNIFIED = 50;

interface Following {
  finger: Finger;
  cell: string | null;
  children?: ComponentChildren;
}

/** From the board's units to pixels. */
interface Fit {
  scale: number;
  left: number;
  top: number;
}

/**
 * It moves by seeking in a paused animation that visits every cell. Setting `transform` instead
 * has Chromium sort the page into layers again, which is a sixth of the work of a frame.
 */
function Slide({ finger, cell, children, scale, left, top }: Following & Fit): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  const tour = useRef<Animation>();
  useLayoutEffect(() => {
    const stops = CELLS.map(centreOf).map(({ x, y }) => ({
      transform: `translate(${left + x * scale}px, ${top + y * scale}px)`,
    }));
    tour.current = layer.current?.animate(stops, { duration: stops.length - 1, fill: "both" });
    tour.current?.pause();
    return () => tour.current?.cancel();
  }, [scale, left, top]);
  useFollowing(finger, () => {
    const at = finger.hovered ?? cell;
    if (tour.current) tour.current.currentTime = CELLS.indexOf(at ?? MIDDLE);
    layer.current?.toggleAttribute("data-placed", at !== null);
  });
  return (
    <div ref={layer} class="slide">
      {children}
    </div>
  );
}

function Crosshair({ scale }: { scale: number }): JSX.Element {
  return (
    <svg class="crosshair" aria-hidden="true">
      <g transform={`scale(${scale})`}>
        <Outline cells={1} class="cursor" />
      </g>
    </svg>
  );
}

/** The whole board, finger-sized, under a fixed cursor. */
export function Lens({ board, children, ...following }: Following & { board: Board }): JSX.Element {
  const scale = MAGNIFIED / UNIT;
  return (
    <div class="lens">
      <Slide {...following} scale={-scale} left={0} top={0}>
        <svg
          viewBox={`0 0 ${COLUMNS * UNIT} ${ROWS * UNIT}`}
          width={COLUMNS * MAGNIFIED}
          height={ROWS * MAGNIFIED}
          aria-hidden="true"
        >
          <Cells board={board} />
          <Regions board={board} />
          {children}
        </svg>
      </Slide>
      <Crosshair scale={scale} />
    </div>
  );
}

export const boardToScreen = (box: Element): DOMMatrix | null =>
  box.querySelector("svg")?.getScreenCTM() ?? null;

/** A cursor on the board that is drawn in the element `over`. */
export function Marker(props: Following & { over: RefObject<HTMLElement> }): JSX.Element | null {
  const { over, ...following } = props;
  const [fit, setFit] = useState<Fit | null>(null);
  useLayoutEffect(() => {
    const box = over.current;
    if (!box) return;
    const watcher = new ResizeObserver(() => {
      const [matrix, { left, top }] = [boardToScreen(box), box.getBoundingClientRect()];
      if (matrix) setFit({ scale: matrix.a, left: matrix.e - left, top: matrix.f - top });
    });
    watcher.observe(box);
    return () => watcher.disconnect();
  }, [over]);
  return (
    fit && (
      <Slide {...following} {...fit}>
        <Crosshair scale={fit.scale} />
      </Slide>
    )
  );
}
