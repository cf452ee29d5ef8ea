"""The four figures as one list of pairs, each with a range that its difference must be in."""

import math
from dataclasses import dataclass

import numpy as np

from tools.board import figures
from tools.board.colour import EPSILON, Floats, Indices, difference, differences, parse, to_lab
from tools.board.grid import DISTANT, SIDE_BY_SIDE
from tools.board.plan import THINGS

_SURVEY = to_lab(parse(figures.SURVEY))
_ANCHORS = to_lab(parse([*figures.VIVID, *THINGS.values()]))
_FIXED = np.concatenate([_SURVEY, _ANCHORS])

# Aim for two more colours than are required, since rounding to 8 bits may lose some.
_SURVEY_NEEDED = math.ceil(figures.SURVEY_SHARE * len(_SURVEY)) + 2
# Aim closer than the figure requires. Smoothing uses up any slack, and would dim yellow and white.
_ANCHOR_REACH = figures.VIVID_REACH - 1

# A pair that is further than this from its limit is left out until the constraints are next chosen.
_SAFE_SLACK = 3.0


@dataclass(frozen=True)
class Constraints:
    # Two rows of indices into the board's cells followed by the fixed colours.
    pairs: Indices
    low: Floats
    high: Floats

    def excess(self, lab: Floats) -> Floats:
        """How far each pair is above its range (positive) or below it (negative)."""
        found = difference(*np.concatenate([lab, _FIXED])[self.pairs])
        return found - np.clip(found, self.low, self.high)

    def penalty(self, lab: Floats) -> tuple[float, Floats]:
        """The sum of squared excesses, and its gradient in CIELAB."""
        excess = self.excess(lab)
        colours = np.concatenate([lab, _FIXED])
        gradient = np.zeros_like(colours)
        broken = excess != 0
        pairs = self.pairs[:, broken]
        for moved, held in (pairs, pairs[::-1]):
            here, there = colours[moved, None], colours[held, None]
            slope = (
                difference(here + EPSILON * np.eye(3), there) - difference(here, there)
            ) / EPSILON
            np.add.at(gradient, moved, 2 * excess[broken, None] * slope)
        return float(excess @ excess), gradient[: len(lab)]

    def touching(self, index: int) -> "Constraints":
        kept = (self.pairs == index).any(axis=0)
        return Constraints(self.pairs[:, kept], self.low[kept], self.high[kept])


def constraints_near(lab: Floats, margin: float) -> Constraints:
    """The constraints that matter for boards like `lab`, each tightened by `margin`."""
    twins = DISTANT[difference(*lab[DISTANT.T]) < figures.CLOSEST_TWINS + _SAFE_SLACK]
    gaps = differences(_FIXED, lab)
    to_fixed = np.column_stack([gaps.argmin(axis=1), len(lab) + np.arange(len(_FIXED))])
    survey_gaps = gaps[: len(_SURVEY)].min(axis=1)
    # Give up on the farthest survey colours: reaching for them would make the board greyer.
    needed = survey_gaps.argsort(kind="stable")[:_SURVEY_NEEDED]
    at_risk = needed[survey_gaps[needed] > figures.SURVEY_REACH - _SAFE_SLACK]
    groups: list[tuple[Indices, float, float]] = [
        (SIDE_BY_SIDE, figures.SMALLEST_STEP, figures.LARGEST_STEP),
        (twins, figures.CLOSEST_TWINS, np.inf),
        (to_fixed[at_risk], -np.inf, figures.SURVEY_REACH),
        (to_fixed[len(_SURVEY) :], -np.inf, _ANCHOR_REACH),
    ]
    return Constraints(
        pairs=np.concatenate([pairs for pairs, _, _ in groups]).T,
        low=np.concatenate([np.full(len(pairs), low + margin) for pairs, low, _ in groups]),
        high=np.concatenate([np.full(len(pairs), high - margin) for pairs, _, high in groups]),
    )
