"""The cost that keeps a board smooth, saturated and close to its plan.

It is computed in Oklab, because a straight line in CIELAB passes through purple on its way to blue.
"""

from math import comb

import numpy as np
from scipy import sparse

from huecue.game.cell import COLUMNS, ROWS
from tools.board.colour import Floats
from tools.board.plan import LANDMARK_CELLS, LANDMARK_COLOURS

# The weights of second differences, third differences and chroma. A landmark's weight is 1.
_BEND = 0.2
_KINK = 0.7
_CHROMA = 0.25


def _roughness(order: int) -> Floats:
    """The quadratic form that sums a board's squared differences of one order, in any direction."""
    total = np.zeros((ROWS * COLUMNS, ROWS * COLUMNS))
    for down in range(order + 1):
        rows = np.diff(np.eye(ROWS), down, axis=0)
        columns = np.diff(np.eye(COLUMNS), order - down, axis=0)
        total += comb(order, down) * np.kron(rows.T @ rows, columns.T @ columns)
    return total


# Second differences alone would allow creases, and flatten the vivid ring between them.
_ROUGHNESS = sparse.csr_array(_BEND * _roughness(2) + _KINK * _roughness(3))


def appearance_cost(oklab: Floats) -> tuple[float, Floats]:
    """A cost to minimise, and its gradient in Oklab."""
    rough = np.asarray(_ROUGHNESS @ oklab)
    off_plan = oklab[LANDMARK_CELLS] - LANDMARK_COLOURS
    # Adding 1 keeps the gradient finite at grey.
    chroma = np.sqrt((oklab[:, 1:] ** 2).sum(axis=1, keepdims=True) + 1)
    gradient = 2 * rough
    gradient[LANDMARK_CELLS] += 2 * off_plan
    gradient[:, 1:] -= _CHROMA * oklab[:, 1:] / chroma
    return float((oklab * rough).sum() + (off_plan**2).sum() - _CHROMA * chroma.sum()), gradient
