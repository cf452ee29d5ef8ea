"""The board's geometry as arrays. A cell's index is its place in `CELLS`."""

import numpy as np

from huecue.game.cell import CELLS, position

POSITIONS = np.array([position(cell) for cell in CELLS])

_gaps = np.abs(POSITIONS[:, None] - POSITIONS[None, :])

# From each cell to each other, where a diagonal step counts as one.
STEPS = _gaps.max(axis=-1)

# Each has a row for each pair of cells.
SIDE_BY_SIDE = np.argwhere(np.triu(_gaps.sum(axis=-1) == 1))
# Three or more steps apart: a pawn on one scores nothing when the other is the target.
DISTANT = np.argwhere(np.triu(STEPS >= 3))
# For each cell, those that share a side with it.
NEIGHBOURS = [np.flatnonzero(row == 1) for row in _gaps.sum(axis=-1)]
