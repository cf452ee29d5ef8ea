"""What a pawn can expect to score."""

from collections.abc import Collection
from functools import cache

from huecue.bots.breath import Breathe, hold_breath
from huecue.bots.palette import Chances
from huecue.game.cell import CELLS, COLUMNS, ROWS, Cell, position
from huecue.game.scoring import points

_REACH = 2  # no pawn scores from further away


def expected_points(cell: Cell, chances: Chances) -> float:
    """For a pawn on `cell` and a target by `chances`, or the other way round."""
    return sum([chances[index] * worth for index, worth in _scoring(cell)])


def best_cell(chances: Chances, taken: Collection[Cell], breathe: Breathe = hold_breath) -> Cell:
    worths: dict[Cell, float] = {}
    for index, cell in enumerate(CELLS):
        if cell not in taken:
            worths[cell] = expected_points(cell, chances)
        if index % (2 * COLUMNS) == 0:
            breathe()
    return max(worths, key=worths.__getitem__)


@cache
def _scoring(cell: Cell) -> tuple[tuple[int, int], ...]:
    row, column = position(cell)
    around = (
        y * COLUMNS + x
        for y in range(max(0, row - _REACH), min(ROWS, row + _REACH + 1))
        for x in range(max(0, column - _REACH), min(COLUMNS, column + _REACH + 1))
    )
    return tuple((index, points(pawn=cell, target=CELLS[index])) for index in around)
