"""From the plan's first draft to 8-bit colours that meet the figures."""

from collections.abc import Callable
from itertools import product

import numpy as np
from scipy.optimize import minimize

from tools.board.appearance import appearance_cost
from tools.board.colour import EPSILON, Floats, to_codes, to_lab, to_oklab
from tools.board.constraints import Constraints, constraints_near
from tools.board.plan import first_draft

# The constraints start soft, so that the board finds a smooth shape before it is held to them.
_STRICTNESS = np.geomspace(0.2, 200, 30)
_ITERATIONS = 120
# How far inside each limit to stay, before and after rounding to 8 bits.
_MARGIN = 0.3
_ROUNDED_MARGIN = 0.05
_REPAIR_PASSES = 10


def colours(seed: int) -> list[str]:
    """A `#rrggbb` code for each cell. The caller checks the figures: a plan can be impossible."""
    levels = 255 * first_draft()
    levels = np.clip(levels + np.random.default_rng(seed).normal(size=levels.shape), 0, 255)
    for strictness in _STRICTNESS:
        levels = minimize(
            _cost,
            levels.ravel(),
            args=(constraints_near(to_lab(levels / 255), _MARGIN), strictness),
            jac=True,
            method="L-BFGS-B",
            bounds=[(0, 255)] * levels.size,
            options={"maxiter": _ITERATIONS},
        ).x.reshape(-1, 3)
    return to_codes(repaired(levels.round()) / 255)


def repaired(levels: Floats) -> Floats:
    """Move the cells that rounding put over a limit, by one 8-bit level at a time."""
    levels = levels.copy()
    # The move that changes nothing comes first, so that it wins a tie.
    moves = np.array(sorted(product((0, -1, 1), repeat=3), key=np.count_nonzero))
    for _ in range(_REPAIR_PASSES):
        lab = to_lab(levels / 255)
        constraints = constraints_near(lab, _ROUNDED_MARGIN)
        broken = np.unique(constraints.pairs[:, constraints.excess(lab) != 0])
        if not broken.size:
            break
        for index in broken[broken < len(levels)]:
            own = constraints.touching(index)
            options = np.clip(levels[index] + moves, 0, 255)
            costs = []
            for option in options:
                lab[index] = to_lab(option / 255)
                costs.append((own.excess(lab) ** 2).sum())
            levels[index] = options[np.argmin(costs)]
            lab[index] = to_lab(levels[index] / 255)
    return levels


def _cost(levels: Floats, constraints: Constraints, strictness: float) -> tuple[float, Floats]:
    rgb = levels.reshape(-1, 3) / 255
    penalty, penalty_slope = _in_srgb(constraints.penalty, to_lab, rgb)
    appearance, appearance_slope = _in_srgb(appearance_cost, to_oklab, rgb)
    return strictness * penalty + appearance, (
        strictness * penalty_slope + appearance_slope
    ).ravel() / 255


def _in_srgb(
    cost: Callable[[Floats], tuple[float, Floats]], convert: Callable[[Floats], Floats], rgb: Floats
) -> tuple[float, Floats]:
    """A cost that is defined in another colour space, with its gradient brought back to sRGB."""
    converted = convert(rgb)
    value, gradient = cost(converted)
    jacobian = (convert(rgb[:, None] + EPSILON * np.eye(3)) - converted[:, None]) / EPSILON
    return value, np.einsum("nij,nj->ni", jacobian, gradient)
