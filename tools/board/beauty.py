"""What the four figures do not say: a board is smooth, saturated and true to its plan.

All of it is judged in Oklab. A straight line in CIELAB bends through purple on its way to blue.
"""

from math import comb

import numpy as np
from scipy import sparse

from huecue.game.cell import COLUMNS, ROWS
from tools.board.colour import Floats
from tools.board.plan import LANDMARK_CELLS, LANDMARK_COLOURS

# Weights, against a landmark's pull of 1.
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


def ugliness(oklab: Floats) -> tuple[float, Floats]:
    """A cost to minimise, and its gradient in Oklab."""
    rough = np.asarray(_ROUGHNESS @ oklab)
    astray = oklab[LANDMARK_CELLS] - LANDMARK_COLOURS
    # The 1 keeps the slope finite at grey.
    chroma = np.sqrt((oklab[:, 1:] ** 2).sum(axis=1, keepdims=True) + 1)
    gradient = 2 * rough
    gradient[LANDMARK_CELLS] += 2 * astray
    gradient[:, 1:] -= _CHROMA * oklab[:, 1:] / chroma
    return float((oklab * rough).sum() + (astray**2).sum() - _CHROMA * chroma.sum()), gradient
