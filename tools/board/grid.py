"""The board's geometry as arrays. A cell's index is its place in `CELLS`."""

import numpy as np

from huecue.game.cell import CELLS, position

POSITIONS = np.array([position(cell) for cell in CELLS])

_gaps = np.abs(POSITIONS[:, None] - POSITIONS[None, :])

# The steps from each cell to each other cell, where a diagonal step counts as one.
STEPS = _gaps.max(axis=-1)

# The pairs of cells that share a side, one pair a row.
SIDE_BY_SIDE = np.argwhere(np.triu(_gaps.sum(axis=-1) == 1))
# The pairs that are three or more steps apart, where a pawn on one scores nothing for the other.
DISTANT = np.argwhere(np.triu(STEPS >= 3))
# For each cell, those that share a side with it.
NEIGHBOURS = [np.flatnonzero(row == 1) for row in _gaps.sum(axis=-1)]
