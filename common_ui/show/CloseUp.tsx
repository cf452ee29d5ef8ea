/** The reveal's camera: it closes in on the target, and the pawns round it score one by one. */

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Cells, Frame } from "../board/Board";
import { COLUMNS, centreOf, moveTo, ROWS, squareWidth, UNIT } from "../board/geometry";
import { PawnShape } from "../board/Pawn";
import type { RoomProps } from "../connection";
import { t } from "../i18n";
import type { Board } from "../protocol";
import { useSize } from "../useSize";
import { findPlayer } from "../view";
import { Burst } from "./Burst";
import { placesInShot, type Spot } from "./shot";
import { bullseyes, revealTimes } from "./timeline";
import { useBeats } from "./useBeats";

/** This many cells fit across the shorter side of the close-up. */
const CELLS_ACROSS = 7.8;

export function CloseUp({ connection, view, board }: RoomProps & { board: Board }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const times = revealTimes(view);
  const now = useBeats(connection, [times.landed, ...times.pawns.map(({ at }) => at)]);
  // A negative delay starts an animation part of the way through, as after a reload.
  const [lateBy] = useState(Math.max(0, now - times.start));
  const drumroll = {
    animationDuration: `${times.landed - times.start}ms`,
    animationDelay: `${-lateBy}ms`,
  };
  const landed = now >= times.landed;
  const target = view.target ?? "";
  const spots = useMemo(() => placesInShot(view.pawns, target), [view.pawns, target]);

  const cell = size ? Math.min(size.width, size.height) / CELLS_ACROSS : 0;
  const { x, y } = centreOf(target);
  const [left, top] = [-x / UNIT, -y / UNIT];
  const wideScale = size ? Math.min(size.width / COLUMNS, size.height / ROWS) / cell : 1;
  const wide = `scale(${0.9 * wideScale}) translate(${-left - COLUMNS / 2}em, ${-top - ROWS / 2}em)`;
  const scored = times.pawns.filter(({ at }) => at <= now).map(({ pawn }) => pawn);
  return (
    <div ref={box} class={landed ? "close-in landed" : "close-in"} style={{ fontSize: cell }}>
      <div class="shot">
        <div class="camera" style={landed ? {} : { ...drumroll, transform: wide }}>
          <svg
            style={{
              left: `${left}em`,
              top: `${top}em`,
              width: `${COLUMNS}em`,
              height: `${ROWS}em`,
            }}
            viewBox={`0 0 ${COLUMNS * UNIT} ${ROWS * UNIT}`}
            role="img"
            aria-label={t("board.label")}
          >
            <Cells board={board} />
            {landed && <Spotlight target={target} radius={view.rules.points.length - 1} />}
            {landed && <Frame target={target} rules={view.rules} />}
            {!landed &&
              view.pawns.map((pawn) => (
                <g key={pawn.cell} transform={moveTo(pawn.cell)}>
                  <PawnShape player={findPlayer(view, pawn.player)} />
                </g>
              ))}
          </svg>
        </div>
        {now >= times.best && bullseyes(view).length > 0 && <Burst board={board} />}
        {landed &&
          spots.map((spot) => (
            <PawnInShot
              key={spot.pawn.cell}
              view={view}
              spot={spot}
              scored={scored.includes(spot.pawn)}
            />
          ))}
      </div>
      {!landed && <div class="dimmer" style={drumroll} />}
    </div>
  );
}

/** Darkens the board, apart from the cells that score. Those keep their true colours. */
function Spotlight({ target, radius }: { target: string; radius: number }): JSX.Element {
  const [{ x, y }, side] = [centreOf(target), squareWidth(radius) * UNIT];
  const everything = `M${-9 * UNIT} ${-9 * UNIT}H${(COLUMNS + 9) * UNIT}V${(ROWS + 9) * UNIT}H${-9 * UNIT}Z`;
  return (
    <path
      class="spotlight"
      d={`${everything}M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}Z`}
    />
  );
}

interface PawnProps {
  view: RoomProps["view"];
  spot: Spot;
  scored: boolean;
}

function PawnInShot({ view, spot, scored }: PawnProps): JSX.Element {
  const { pawn, right, down, pointing } = spot;
  const kind = pointing !== null ? "beyond" : pawn.cell === view.target ? "on-target" : "";
  return (
    <div
      class={`shot-pawn ${kind} ${scored ? "scored" : ""}`}
      style={{ left: `${right}em`, top: `${down}em` }}
      data-pawn={pawn.cell}
    >
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        {pointing !== null && (
          <path class="arrow" d="M22-10l13 10l-13 10Z" transform={`rotate(${pointing})`} />
        )}
        <PawnShape player={findPlayer(view, pawn.player)} />
      </svg>
      {scored && <b data-points={pawn.points}>+{pawn.points}</b>}
    </div>
  );
}
