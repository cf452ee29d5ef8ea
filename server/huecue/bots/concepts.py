"""Things that have a colour: the files in data/concepts."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from huecue.bots.idea import Idea, Shade, either
from huecue.bots.table import Name, rows

# By sureness. Neighbouring cells of a board are about 0.025 apart.
_SPREADS = {"1": 0.1, "2": 0.07, "3": 0.05, "4": 0.037, "5": 0.028}
_NEXT_COLOURS_WEIGHT = 0.45


class Concept(NamedTuple):
    idea: Idea
    names: tuple[Name, ...]


def read_concepts(path: Path) -> Iterator[Concept]:
    for row in rows(path, ("colour", "sure")):
        spread = _SPREADS.get(row.fields["sure"])
        if spread is None:
            raise row.error(f"sure must be 1, 2, 3, 4 or 5, not {row.fields['sure']!r}")
        shades = [
            Shade(row.colour(code), spread, _NEXT_COLOURS_WEIGHT**place)
            for place, code in enumerate(row.fields["colour"].split(","))
        ]
        yield Concept(either(shades), row.names())
