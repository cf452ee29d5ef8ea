"""What a pawn can expect to score under the rules in `huecue.game.scoring`."""

from collections.abc import Collection
from functools import cache

from huecue.bots.evidence import Probabilities
from huecue.game.cell import CELLS, COLUMNS, ROWS, Cell, position
from huecue.game.scoring import REACH, points


def expected_points(cell: Cell, probabilities: Probabilities) -> float:
    """The mean score of a pawn on `cell`, if the target follows `probabilities`.

    Scoring is symmetric, so this is also the mean score if `cell` is the target and the pawn
    follows `probabilities`.
    """
    return sum([probabilities[index] * score for index, score in _scores_around(cell)])


def best_cell(probabilities: Probabilities, taken: Collection[Cell]) -> Cell:
    free = (cell for cell in CELLS if cell not in taken)
    return max(free, key=lambda cell: expected_points(cell, probabilities))


@cache
def _scores_around(pawn: Cell) -> tuple[tuple[int, int], ...]:
    """The index of each target that is near enough for this pawn to score, and that score."""
    row, column = position(pawn)
    indices = (
        y * COLUMNS + x
        for y in range(max(0, row - REACH), min(ROWS, row + REACH + 1))
        for x in range(max(0, column - REACH), min(COLUMNS, column + REACH + 1))
    )
    return tuple((index, points(pawn=pawn, target=CELLS[index])) for index in indices)
