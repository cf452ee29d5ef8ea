/** The cue book's first chapter: the board, with the house's cues written on their colours. */

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { inkOn } from "../board/colours";
import { CELLS, UNIT } from "../board/geometry";
import { useSize } from "../browser/useSize";
import type { Board, BookCue } from "../protocol";
import { isolated, t } from "../strings/i18n";
import { Pager } from "./Paged";
import { gamesInBook, type HouseProps, seesOnlyTonight } from "./powers";
import { useAnswer } from "./reading";
import { LINE_HEIGHT, middleOf, paperSize, type Sticker, stickerPages } from "./stickers";

/** The most rounds that the hub sends at once. */
const MOST_ROUNDS = 200;
/** A board that would be narrower than this, in pixels, stands upright. */
const NARROWEST = 480;
/** The smallest letters, in cells. */
const SMALLEST = 0.64;
const TILE = 0.9;
const POP_MS = 900;

export function CueBoard(props: HouseProps): JSX.Element {
  const { latest, excuse } = useAnswer(props, "book_cues", { count: MOST_ROUNDS });
  const { items, total = 0 } = latest?.answer ?? {};
  const leaf = useRef<HTMLDivElement>(null);
  const upright = (useSize(leaf)?.width ?? 0) < NARROWEST && !props.onTv;
  const pages = useMemo(
    () => stickerPages(distinctCues(items ?? []), { upright, smallest: SMALLEST, measure }),
    [items, upright],
  );
  const [turned, turnTo] = useState(0);
  const page = Math.min(turned, pages.length - 1);
  const stickers = pages[page] ?? [];
  const [width, height] = paperSize(upright);
  return (
    <>
      {excuse}
      <div class="leaf cue-board" ref={leaf}>
        <svg
          viewBox={`0 0 ${width * UNIT} ${height * UNIT}`}
          role="img"
          aria-label={label(stickers)}
        >
          <Tiles board={props.board} upright={upright} />
          {stickers.map((sticker, order) => (
            <Written
              key={`${page} ${order}`}
              sticker={sticker}
              colour={props.board.cells[sticker.cell] ?? "#000000"}
              delay={(POP_MS * order) / stickers.length}
            />
          ))}
        </svg>
        {items?.length === 0 && <p>{whyBlank(props)}</p>}
      </div>
      <Pager page={page} pages={pages.length} turnTo={turnTo} />
      {total > MOST_ROUNDS && (
        <small class="footnote">{t("book.board.some", { shown: MOST_ROUNDS })}</small>
      )}
    </>
  );
}

function whyBlank({ view }: HouseProps): string {
  if (gamesInBook(view)) return t("book.cues.empty");
  return t(seesOnlyTonight(view) ? "book.tonight.empty" : "book.board.empty");
}

function distinctCues(rounds: BookCue[]): { cell: string; text: string }[] {
  const cues = new Map<string, { cell: string; text: string }>();
  for (const { cell, cues: texts } of rounds) {
    for (const text of texts) cues.set(cell + text.toLowerCase(), { cell, text });
  }
  return [...cues.values()];
}

let pen: CanvasRenderingContext2D | null = null;

function measure(text: string): number {
  pen ??= document.createElement("canvas").getContext("2d");
  if (!pen) return text.length;
  pen.font = `900 ${UNIT}px Nunito, sans-serif`;
  return pen.measureText(text).width / UNIT;
}

const label = (stickers: Sticker[]): string =>
  [
    t("board.label"),
    ...stickers.map(({ cell, lines }) => `${cell}: ${lines.map(({ text }) => text).join(", ")}`),
  ].join(". ");

function Tiles({ board, upright }: { board: Board; upright: boolean }): JSX.Element {
  return useMemo(
    () => (
      <g class="cue-tiles" transform={`scale(${UNIT})`}>
        {CELLS.map((cell) => {
          const [x, y] = middleOf(cell, upright);
          const box = { x: x - TILE / 2, y: y - TILE / 2, width: TILE, height: TILE };
          return <rect key={cell} data-cell={cell} {...box} rx="0.18" fill={board.cells[cell]} />;
        })}
      </g>
    ),
    [board, upright],
  );
}

interface WrittenProps {
  sticker: Sticker;
  colour: string;
  delay: number;
}

function Written({ sticker, colour, delay }: WrittenProps): JSX.Element {
  const { left, top, width, height, lines, cell } = sticker;
  const heightOf = (some: Sticker["lines"]): number =>
    some.reduce((sum, { size }) => sum + size * LINE_HEIGHT, 0);
  return (
    <g transform={`translate(${(left + width / 2) * UNIT} ${(top + height / 2) * UNIT})`}>
      <g class="sticker" data-sticker={cell} style={{ animationDelay: `${delay}ms` }}>
        <rect
          x={(-width / 2) * UNIT}
          y={(-height / 2) * UNIT}
          width={width * UNIT}
          height={height * UNIT}
          rx={0.28 * UNIT}
          fill={colour}
        />
        {lines.map(({ text, size }, line) => {
          const lineTop = heightOf(lines.slice(0, line)) - heightOf(lines) / 2;
          const y = (lineTop + (size * LINE_HEIGHT) / 2) * UNIT;
          return (
            <text key={text} y={y} dy="0.33em" font-size={size * UNIT} fill={inkOn(colour)}>
              {isolated(text)}
            </text>
          );
        })}
      </g>
    </g>
  );
}
