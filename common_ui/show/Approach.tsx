/**
 * The drumroll's picture: the board dims while the camera closes in on the target.
 *
 * It is the only board that is painted on a canvas. Without a GPU, zooming the SVG takes over half
 * as much CPU again, and drops frames.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { centreOf, GAP, UNIT } from "../board/geometry";
import type { Pen } from "../board/Pawn";
import type { Size } from "../browser/useSize";
import type { RoomProps } from "../hub/connection";
import { modeOf } from "../modes";
import type { Board } from "../protocol";
import { t } from "../strings/i18n";
import { DIMMED, type Framing, sightAt } from "./camera";
import { drumrollShare } from "./timeline";

/** A moving picture needs no more pixels across than this, even on a 4K screen. */
const MOST_PIXELS = 1920;

interface Props extends RoomProps {
  board: Board;
  size: Size;
  framing: Framing;
}

export function Approach({ connection, view, board, size, framing }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const density = Math.min(window.devicePixelRatio, MOST_PIXELS / size.width);
  const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d", { alpha: false });
    if (!pen) return;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const surround = getComputedStyle(pen.canvas).getPropertyValue("--surround");
    const paintPawns = modeOf(view).pawnPainter(view);
    let frame = 0;
    const paint = (): void => {
      const progress = still ? 0 : drumrollShare(view, connection.now());
      const sight = sightAt(progress, view.target ?? "", size, framing);
      const scale = width / sight.width;
      pen.setTransform(1, 0, 0, 1, 0, 0);
      pen.fillStyle = surround;
      pen.fillRect(0, 0, width, height);
      pen.setTransform(scale, 0, 0, scale, -sight.x * scale, -sight.y * scale);
      paintCells(pen, board, 1 - DIMMED * progress);
      paintPawns(pen);
      if (!still && !view.paused) frame = requestAnimationFrame(paint);
    };
    paint();
    return () => cancelAnimationFrame(frame);
  }, [connection, view, board, size, framing, width, height]);

  const label = t("board.label");
  return (
    <canvas
      ref={canvas}
      class="camera"
      width={width}
      height={height}
      role="img"
      aria-label={label}
    />
  );
}

function paintCells(pen: Pen, board: Board, brightness: number): void {
  const side = UNIT - GAP;
  pen.globalAlpha = brightness;
  for (const [cell, colour] of Object.entries(board.cells)) {
    const { x, y } = centreOf(cell);
    pen.fillStyle = colour;
    pen.fillRect(x - side / 2, y - side / 2, side, side);
  }
  pen.globalAlpha = 1;
}
