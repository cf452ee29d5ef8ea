/** Converts between cell names and positions. In a drawing, cells are `UNIT` units apart. */

export const ROWS = 16;
export const COLUMNS = 30;
export const UNIT = 40;
/** The line between two cells is this many units wide. */
export const GAP = 2;
export const LETTERS = "ABCDEFGHIJKLMNOP";
export const MIDDLE = "H15";

interface Place {
  row: number;
  column: number;
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

export function placeOfCell(cell: string): Place {
  return { row: LETTERS.indexOf(cell.charAt(0)), column: Number(cell.slice(1)) - 1 };
}

/** The cell at this position. For a position off the board, it is the nearest cell. */
export function cellAt(row: number, column: number): string {
  const letter = LETTERS.charAt(clamp(Math.floor(row), 0, ROWS - 1));
  return `${letter}${clamp(Math.floor(column), 0, COLUMNS - 1) + 1}`;
}

/** Every cell's name, row by row. */
export const CELLS = Array.from({ length: ROWS * COLUMNS }, (_, n) =>
  cellAt(n / COLUMNS, n % COLUMNS),
);

export function shifted(cell: string, down: number, right: number): string {
  const { row, column } = placeOfCell(cell);
  return cellAt(row + down, column + right);
}

export function centreOf(cell: string): { x: number; y: number } {
  const { row, column } = placeOfCell(cell);
  return { x: (column + 0.5) * UNIT, y: (row + 0.5) * UNIT };
}

export function moveTo(cell: string): string {
  const { x, y } = centreOf(cell);
  return `translate(${x} ${y})`;
}

/** The width, in cells, of the square that reaches this far from its middle cell. */
export const squareWidth = (radius: number): number => 2 * radius + 1;

export function stepsBetween(a: string, b: string): number {
  const [from, to] = [placeOfCell(a), placeOfCell(b)];
  return Math.max(Math.abs(from.row - to.row), Math.abs(from.column - to.column));
}
