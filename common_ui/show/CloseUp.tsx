/** The reveal's camera: it closes in on the target, and the pawns round it score one by one. */

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Cells, Frame } from "../board/Board";
import { centreOf, squareWidth, UNIT } from "../board/geometry";
import { colourOf, PawnShape } from "../board/Pawn";
import { type Size, useSize } from "../browser/useSize";
import type { RoomProps } from "../hub/connection";
import { modeOf } from "../modes";
import type { Board } from "../protocol";
import { t } from "../strings/i18n";
import { onTarget } from "../view/pawns";
import { useBeats } from "../view/time";
import { findPlayer, type View } from "../view/view";
import { Approach } from "./Approach";
import {
  CENTRED,
  cellSize,
  DIMMED,
  type Framing,
  placesInShot,
  type Spot,
  sightAt,
} from "./camera";
import { revealTimes } from "./timeline";
import "./CloseUp.css";

/** A square far larger than any view of the board. */
const EVERYWHERE = "M-2000-2000H3000V3000H-2000Z";
/** How one, two or three pawns stand on a cell. With more, their number takes the last place. */
const HUDDLES = [
  ["scale(1)"],
  ["translate(-8 -6) scale(0.68)", "translate(8 6) scale(0.68)"],
  ["translate(-3 -9) scale(0.6)", "translate(10 7) scale(0.6)", "translate(-10 8) scale(0.6)"],
] as const;
const ARROW = "M0 0H17M11-6L17 0L11 6";
const SPARKS = 28;
const VIVID = ["F5", "D12", "E18", "G24", "K22", "M15", "L8"];

interface Props extends RoomProps {
  board: Board;
  framing?: Framing;
}

export function CloseUp({ framing = CENTRED, ...props }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const { landed } = revealTimes(props.view);
  const Picture = useBeats(props.connection, [landed]) >= landed ? Shot : Approach;
  return (
    <div ref={box} class="close-in">
      {size && size.width > 0 && size.height > 0 && (
        <Picture {...props} size={size} framing={framing} />
      )}
    </div>
  );
}

/** The cells round the target, once the camera has arrived. */
function Shot(props: Required<Props> & { size: Size }): JSX.Element {
  const { connection, view, board, size, framing } = props;
  const times = revealTimes(view);
  const now = useBeats(
    connection,
    times.pawns.map(({ at }) => at),
  );
  const target = view.target ?? "";
  const spots = useMemo(() => placesInShot(modeOf(view).pawnsInShot(view), target), [view]);
  const scored = times.pawns.filter(({ at }) => at <= now).map(({ pawn }) => pawn);
  const { x, y, width, height } = sightAt(1, target, size, framing);
  const atTarget = {
    left: `${100 * framing.across}%`,
    top: `${100 * framing.down}%`,
    fontSize: cellSize(size, framing),
  };
  return (
    <>
      <svg
        class="camera"
        viewBox={`${x} ${y} ${width} ${height}`}
        role="img"
        aria-label={t("board.label")}
      >
        <Cells board={board} />
        <path class="spotlight" fill-opacity={DIMMED} d={EVERYWHERE + scoringCells(view, target)} />
        <Frame target={target} rules={view.rules} />
      </svg>
      <div class="shot" style={atTarget} aria-hidden="true">
        {now >= times.best && onTarget(view).length > 0 && <Burst board={board} />}
        {spots.map((spot) => {
          const Mark = spot.pointing === null ? PawnInShot : Signpost;
          return (
            <Mark
              key={`${spot.pawn.player} ${spot.pawn.cell}`}
              view={view}
              spot={spot}
              scored={scored.includes(spot.pawn)}
            />
          );
        })}
      </div>
    </>
  );
}

/** The outline of the cells that score. They are cut out of the shade, and keep their colours. */
function scoringCells({ rules }: View, target: string): string {
  const [{ x, y }, side] = [centreOf(target), squareWidth(rules.points.length - 1) * UNIT];
  return `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}Z`;
}

interface PawnProps {
  view: View;
  spot: Spot;
  scored: boolean;
}

function PawnInShot({ view, spot, scored }: PawnProps): JSX.Element {
  const { pawn, right, down } = spot;
  const kind = pawn.cell === view.target ? "on-target" : "";
  const sharing = view.pawns.filter(({ cell }) => cell === pawn.cell);
  const places = HUDDLES[sharing.length - 1] ?? HUDDLES[2].slice(0, -1);
  return (
    <div
      class={`shot-pawn ${kind} ${scored ? "scored" : ""}`}
      style={{ left: `${right}em`, top: `${down}em` }}
      data-pawn={pawn.cell}
    >
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        {places.map((place, index) => (
          <g key={place} transform={place}>
            <PawnShape
              player={findPlayer(view, sharing[index]?.player ?? null)}
              plain={sharing.length > 1}
            />
          </g>
        ))}
      </svg>
      {sharing.length > places.length && <span class="sharing">×{sharing.length}</span>}
      {scored && <b data-points={pawn.points}>+{pawn.points}</b>}
    </div>
  );
}

/** An arrow towards a pawn that is out of shot, in its colour and with its initial at the tail. */
function Signpost({ view, spot }: PawnProps): JSX.Element {
  const { pawn, right, down, pointing } = spot;
  const player = findPlayer(view, pawn.player);
  return (
    <div class="signpost" style={{ left: `${right}em`, top: `${down}em` }} data-beyond={pawn.cell}>
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        <g transform={`rotate(${pointing})`}>
          <path d={ARROW} class="edge" />
          <path d={ARROW} stroke={colourOf(player)} />
          <text transform={`translate(-11 0) rotate(${-(pointing ?? 0)})`} dy="0.35em">
            {player.initial}
          </text>
        </g>
      </svg>
    </div>
  );
}

/** Chips of the board's colours that fly out from a point, for a bullseye. */
export function Burst({ board }: { board: Board }): JSX.Element {
  return (
    <div class="burst" aria-hidden="true">
      {Array.from({ length: SPARKS }, (_, spark) => (
        <span
          key={spark}
          style={{
            transform: `rotate(${(360 * spark) / SPARKS}deg)`,
            fontSize: `${0.6 + (spark % 3) * 0.25}em`,
          }}
        >
          <i style={{ backgroundColor: board.cells[VIVID[spark % VIVID.length] ?? ""] }} />
        </span>
      ))}
    </div>
  );
}
