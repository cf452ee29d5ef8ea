"""The board's geometry: rows A to P from the top, columns 1 to 30 from the left."""

from typing import NewType

from huecue.game.refusal import Refusal

Cell = NewType("Cell", str)

ROW_LETTERS = "ABCDEFGHIJKLMNOP"
ROWS = len(ROW_LETTERS)
COLUMNS = 30

_POSITIONS = {
    Cell(f"{letter}{column + 1}"): (row, column)
    for row, letter in enumerate(ROW_LETTERS)
    for column in range(COLUMNS)
}
CELLS = tuple(_POSITIONS)


def cell(name: str) -> Cell:
    """The cell called `name`, in any letter case."""
    found = Cell(name.strip().upper())
    if found not in _POSITIONS:
        raise Refusal("bad_cell", "A cell is a letter from A to P and a number from 1 to 30.")
    return found


def position(of: Cell) -> tuple[int, int]:
    """Row and column, counted from zero."""
    return _POSITIONS[of]


def distance(a: Cell, b: Cell) -> int:
    """How many cells apart they are. A diagonal neighbour is 1 away, and nothing wraps round."""
    (row_a, column_a), (row_b, column_b) = _POSITIONS[a], _POSITIONS[b]
    return max(abs(row_a - row_b), abs(column_a - column_b))
