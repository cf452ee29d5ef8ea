/** Colour help: the board's hue regions as borders and names, for those who cannot see the hues. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { COLUMNS, centreOf, shifted, UNIT } from "../../common_ui/board/geometry";
import type { Board } from "../../common_ui/protocol";
import { tIfKnown } from "../../common_ui/strings/i18n";
import { regionOf } from "../../common_ui/view/pawns";
import { preferences } from "../preferences";
import "./Regions.css";

interface Region {
  name: string;
  x: number;
  y: number;
  small: boolean;
}

/** An area with fewer cells than this lies in a right-hand corner, and gets a small label there. */
const SMALL_AREA = 5;

/** The cells of one region that are joined to `start`, corners included. */
function areaAround(board: Board, start: string): Set<string> {
  const area = new Set([start]);
  for (const cell of area) {
    for (let way = 0; way < 9; way++) {
      const next = shifted(cell, Math.floor(way / 3) - 1, (way % 3) - 1);
      if (regionOf(board, next) === regionOf(board, start)) area.add(next);
    }
  }
  return area;
}

function traceRegions(board: Board): { borders: string; regions: Region[] } {
  const regions: Region[] = [];
  const labelled = new Set<string>();
  let borders = "";
  for (const cell of Object.keys(board.cells)) {
    const [name, { x, y }, half] = [regionOf(board, cell), centreOf(cell), UNIT / 2];
    if (regionOf(board, shifted(cell, 0, 1)) !== name)
      borders += `M${x + half} ${y - half}v${UNIT}`;
    if (regionOf(board, shifted(cell, 1, 0)) !== name)
      borders += `M${x - half} ${y + half}h${UNIT}`;
    if (labelled.has(cell)) continue;
    const area = [...areaAround(board, cell)];
    for (const member of area) labelled.add(member);
    const mean = (axis: "x" | "y"): number =>
      area.reduce((sum, member) => sum + centreOf(member)[axis], 0) / area.length;
    regions.push({ name, x: mean("x"), y: mean("y"), small: area.length < SMALL_AREA });
  }
  return { borders, regions };
}

export function Regions({ board, named }: { board: Board; named?: boolean }): JSX.Element | null {
  const { borders, regions } = useMemo(() => traceRegions(board), [board]);
  if (!preferences.colourHelp) return null;
  return (
    <g class={named ? "regions named" : "regions"}>
      <path d={borders} class="under" />
      <path d={borders} />
      {named &&
        regions.map(({ name, x, y, small }) => (
          <text
            key={`${x} ${y}`}
            class={small ? "small" : undefined}
            x={small ? COLUMNS * UNIT : x}
            y={y}
            dy="0.35em"
          >
            {tIfKnown(`region.${name}`)}
          </text>
        ))}
    </g>
  );
}
