"""The four figures as one list of pairs, each with a range that its difference must be in."""

import math
from dataclasses import dataclass

import numpy as np

from tools.board import figures
from tools.board.colour import NUDGE, Floats, Indices, difference, differences, parse, to_lab
from tools.board.grid import DISTANT, SIDE_BY_SIDE
from tools.board.plan import THINGS

_SURVEY = to_lab(parse(figures.SURVEY))
_ANCHORS = to_lab(parse([*figures.VIVID, *THINGS.values()]))
_FIXED = np.concatenate([_SURVEY, _ANCHORS])

# Two to spare, for those that rounding loses.
_SURVEY_NEEDED = math.ceil(figures.SURVEY_SHARE * len(_SURVEY)) + 2
# Closer than the figure asks: smoothing uses all the room it gets, and dims yellow and white.
_ANCHOR_REACH = figures.VIVID_REACH - 1

# A pair with more room than this is left out until the limits are next chosen.
_SAFE = 3.0


@dataclass(frozen=True)
class Limits:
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
            slope = (difference(here + NUDGE * np.eye(3), there) - difference(here, there)) / NUDGE
            np.add.at(gradient, moved, 2 * excess[broken, None] * slope)
        return float(excess @ excess), gradient[: len(lab)]

    def touching(self, index: int) -> "Limits":
        kept = (self.pairs == index).any(axis=0)
        return Limits(self.pairs[:, kept], self.low[kept], self.high[kept])


def limits_near(lab: Floats, margin: float) -> Limits:
    """The limits that matter to boards like `lab`, each stricter than its figure by `margin`."""
    twins = DISTANT[difference(*lab[DISTANT.T]) < figures.CLOSEST_TWINS + _SAFE]
    gaps = differences(_FIXED, lab)
    to_fixed = np.column_stack([gaps.argmin(axis=1), len(lab) + np.arange(len(_FIXED))])
    survey_gaps = gaps[: len(_SURVEY)].min(axis=1)
    # The farthest colours are given up: reaching for them would only grey the board.
    needed = survey_gaps.argsort(kind="stable")[:_SURVEY_NEEDED]
    at_risk = needed[survey_gaps[needed] > figures.SURVEY_REACH - _SAFE]
    groups: list[tuple[Indices, float, float]] = [
        (SIDE_BY_SIDE, figures.SMALLEST_STEP, figures.LARGEST_STEP),
        (twins, figures.CLOSEST_TWINS, np.inf),
        (to_fixed[at_risk], -np.inf, figures.SURVEY_REACH),
        (to_fixed[len(_SURVEY) :], -np.inf, _ANCHOR_REACH),
    ]
    return Limits(
        pairs=np.concatenate([pairs for pairs, _, _ in groups]).T,
        low=np.concatenate([np.full(len(pairs), low + margin) for pairs, low, _ in groups]),
        high=np.concatenate([np.full(len(pairs), high - margin) for pairs, _, high in groups]),
    )
