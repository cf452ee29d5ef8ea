"""The four figures that a board must meet, in CIEDE2000, and their measurement."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from coloraide import Color
from matplotlib.colors import XKCD_COLORS

from tools.board.colour import difference, differences, parse, to_lab
from tools.board.grid import DISTANT, SIDE_BY_SIDE

SMALLEST_STEP = 3.0
LARGEST_STEP = 10.5
CLOSEST_TWINS = 6.0
SURVEY_REACH = 10.0
SURVEY_SHARE = 0.97
VIVID_REACH = 3.0

SURVEY = tuple(str(code) for code in XKCD_COLORS.values())
VIVID = (
    *("#e81818", "#ff8800", "#ffe81a", "#a8e020", "#30b830", "#20d0e0"),
    *("#1850e0", "#8828c8", "#f030a0", "#ffb0c8", "#784018", "#f6f2ea"),
)


@dataclass(frozen=True)
class Figures:
    smallest_step: float
    median_step: float
    largest_step: float
    closest_twins: float  # between cells that are three or more steps apart
    survey_reached: int
    farthest_vivid: float

    def missed(self) -> list[str]:
        met = {
            "steps": self.smallest_step >= SMALLEST_STEP and self.largest_step <= LARGEST_STEP,
            "twins": self.closest_twins >= CLOSEST_TWINS,
            "survey": self.survey_reached >= SURVEY_SHARE * len(SURVEY),
            "vivid": self.farthest_vivid <= VIVID_REACH,
        }
        return [name for name, is_met in met.items() if not is_met]

    def __str__(self) -> str:
        return (
            f"steps   {self.smallest_step:.2f} to {self.largest_step:.2f}"
            f", median {self.median_step:.2f} (must be {SMALLEST_STEP:g} to {LARGEST_STEP:g})\n"
            f"twins   {self.closest_twins:.2f} at the closest (at least {CLOSEST_TWINS:g})\n"
            f"survey  {self.survey_reached} of {len(SURVEY)} within {SURVEY_REACH:g}"
            f", {self.survey_reached / len(SURVEY):.1%} (at least {SURVEY_SHARE:.0%})\n"
            f"vivid   {self.farthest_vivid:.2f} at the farthest (at most {VIVID_REACH:g})"
        )


def measure(codes: Sequence[str]) -> Figures:
    """The figures of a board's `#rrggbb` codes.

    The fast arithmetic in `colour.py` only finds the pairs that matter. coloraide measures them.
    """
    lab = to_lab(parse(codes))
    steps = [colour_difference(codes[a], codes[b]) for a, b in SIDE_BY_SIDE]
    closest = DISTANT[difference(*lab[DISTANT.T]).argsort()[:100]]
    return Figures(
        smallest_step=min(steps),
        median_step=median(steps),
        largest_step=max(steps),
        closest_twins=min(colour_difference(codes[a], codes[b]) for a, b in closest),
        survey_reached=sum(gap <= SURVEY_REACH for _, gap in nearest(SURVEY, codes)),
        farthest_vivid=max(gap for _, gap in nearest(VIVID, codes)),
    )


def nearest(wanted: Sequence[str], codes: Sequence[str]) -> list[tuple[int, float]]:
    """For each wanted colour, the index of the closest of `codes` and how far off that is."""
    found = differences(to_lab(parse(wanted)), to_lab(parse(codes))).argmin(axis=1)
    return [
        (int(i), colour_difference(code, codes[i])) for code, i in zip(wanted, found, strict=True)
    ]


def colour_difference(first: str, second: str) -> float:
    return Color(first).delta_e(second, method="2000")
