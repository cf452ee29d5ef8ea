"""From the plan's first draft to 8-bit colours that meet the figures."""

from collections.abc import Callable
from itertools import product

import numpy as np
from scipy.optimize import minimize

from tools.board.beauty import ugliness
from tools.board.colour import NUDGE, Floats, to_codes, to_lab, to_oklab
from tools.board.limits import Limits, limits_near
from tools.board.plan import first_draft

# The limits start soft, so that the board finds a smooth shape before it is held to them.
_STRICTNESS = np.geomspace(0.2, 200, 30)
_ITERATIONS = 120
# Room for rounding to 8 bits, and what must be left of it afterwards.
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
            args=(limits_near(to_lab(levels / 255), _MARGIN), strictness),
            jac=True,
            method="L-BFGS-B",
            bounds=[(0, 255)] * levels.size,
            options={"maxiter": _ITERATIONS},
        ).x.reshape(-1, 3)
    return to_codes(repaired(levels.round()) / 255)


def repaired(levels: Floats) -> Floats:
    """Whole levels, with cells that rounding put over a limit moved by one level at a time."""
    levels = levels.copy()
    # Standing still comes first, so that it wins a tie.
    moves = np.array(sorted(product((0, -1, 1), repeat=3), key=np.count_nonzero))
    for _ in range(_REPAIR_PASSES):
        lab = to_lab(levels / 255)
        limits = limits_near(lab, _ROUNDED_MARGIN)
        broken = np.unique(limits.pairs[:, limits.excess(lab) != 0])
        if not broken.size:
            break
        for index in broken[broken < len(levels)]:
            own = limits.touching(index)
            options = np.clip(levels[index] + moves, 0, 255)
            costs = []
            for option in options:
                lab[index] = to_lab(option / 255)
                costs.append((own.excess(lab) ** 2).sum())
            levels[index] = options[np.argmin(costs)]
            lab[index] = to_lab(levels[index] / 255)
    return levels


def _cost(levels: Floats, limits: Limits, strictness: float) -> tuple[float, Floats]:
    rgb = levels.reshape(-1, 3) / 255
    penalty, penalty_slope = _in_srgb(limits.penalty, to_lab, rgb)
    ugly, ugly_slope = _in_srgb(ugliness, to_oklab, rgb)
    return strictness * penalty + ugly, (strictness * penalty_slope + ugly_slope).ravel() / 255


def _in_srgb(
    cost: Callable[[Floats], tuple[float, Floats]], convert: Callable[[Floats], Floats], rgb: Floats
) -> tuple[float, Floats]:
    """A cost that is defined in another colour space, with its gradient brought back to sRGB."""
    converted = convert(rgb)
    value, gradient = cost(converted)
    jacobian = (convert(rgb[:, None] + NUDGE * np.eye(3)) - converted[:, None]) / NUDGE
    return value, np.einsum("nij,nj->ni", jacobian, gradient)
