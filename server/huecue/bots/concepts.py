"""Things that have a colour: the files in data/concepts."""

from collections.abc import Iterator
from math import hypot
from pathlib import Path
from typing import NamedTuple

from huecue.bots.colour import Colour
from huecue.bots.idea import Idea, Shade, either
from huecue.bots.table import Name, rows

# By sureness. Neighbouring cells of a board are about 0.025 apart.
_SPREADS = {"1": 0.1, "2": 0.07, "3": 0.05, "4": 0.037, "5": 0.028}
_NEXT_COLOURS_WEIGHT = 0.45
# Boards are vivid, and people tap a dull thing's hue sooner than its dullness.
_LIFT, _GREY, _VIVID = 0.5, 0.04, 0.17


class Concept(NamedTuple):
    idea: Idea
    names: tuple[Name, ...]


def read_concepts(path: Path) -> Iterator[Concept]:
    for row in rows(path, ("colour", "sure")):
        spread = _SPREADS.get(row.fields["sure"])
        if spread is None:
            raise row.error(f"sure must be 1, 2, 3, 4 or 5, not {row.fields['sure']!r}")
        shades = [
            Shade(_as_tapped(row.colour(code)), spread, _NEXT_COLOURS_WEIGHT**place)
            for place, code in enumerate(row.fields["colour"].split(","))
        ]
        yield Concept(either(shades), row.names())


def _as_tapped(colour: Colour) -> Colour:
    """Further from grey, unless it is a grey or is vivid already."""
    lightness, a, b = colour
    chroma = hypot(a, b)
    gain = 1 + _LIFT * (1 - chroma / _VIVID) if _GREY < chroma < _VIVID else 1
    return lightness, a * gain, b * gain
