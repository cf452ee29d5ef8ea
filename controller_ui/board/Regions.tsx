/** Colour help: the board's hue regions as borders and names, for those who cannot see the hues. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { centreOf, shifted, UNIT } from "../../common_ui/board/geometry";
import type { Board } from "../../common_ui/protocol";
import { tIfKnown } from "../../common_ui/words";
import { preferences } from "../preferences";

interface Region {
  name: string;
  x: number;
  y: number;
}

function survey(board: Board): { borders: string; regions: Region[] } {
  const regionOf = (cell: string): string => board.looks[cell]?.[2] ?? "";
  const members = new Map<string, string[]>();
  let borders = "";
  for (const cell of Object.keys(board.cells)) {
    const [name, { x, y }, half] = [regionOf(cell), centreOf(cell), UNIT / 2];
    members.set(name, [...(members.get(name) ?? []), cell]);
    if (regionOf(shifted(cell, 0, 1)) !== name) borders += `M${x + half} ${y - half}v${UNIT}`;
    if (regionOf(shifted(cell, 1, 0)) !== name) borders += `M${x - half} ${y + half}h${UNIT}`;
  }
  const regions = [...members].map(([name, cells]) => {
    const mean = (axis: "x" | "y"): number =>
      cells.reduce((sum, cell) => sum + centreOf(cell)[axis], 0) / cells.length;
    return { name, x: mean("x"), y: mean("y") };
  });
  return { borders, regions };
}

export function Regions({ board, named }: { board: Board; named?: boolean }): JSX.Element | null {
  const { borders, regions } = useMemo(() => survey(board), [board]);
  if (!preferences.colourHelp) return null;
  return (
    <g class={named ? "regions named" : "regions"}>
      <path d={borders} class="under" />
      <path d={borders} />
      {named &&
        regions.map(({ name, x, y }) => (
          <text key={name} x={x} y={y} dy="0.35em">
            {tIfKnown(`region.${name}`)}
          </text>
        ))}
    </g>
  );
}
