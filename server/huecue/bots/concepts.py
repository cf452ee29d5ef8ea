"""Things that have a colour: the files in data/concepts."""

from collections.abc import Iterator
from math import hypot
from pathlib import Path
from typing import NamedTuple

from huecue.bots.colour import Colour
from huecue.bots.meaning import Meaning, Sense, from_senses
from huecue.bots.table import Name, Row, Table

# The spread for each value of the `sure` column. Neighbouring cells are about 0.025 apart.
_SPREADS = {"1": 0.1, "2": 0.07, "3": 0.05, "4": 0.037, "5": 0.028}
# Each colour in a row is this much less likely than the one before it.
_NEXT_COLOUR_WEIGHT = 0.45
_SATURATION_BOOST, _GREY_CHROMA, _VIVID_CHROMA = 0.5, 0.04, 0.17


class Concept(NamedTuple):
    meaning: Meaning
    names: tuple[Name, ...]


def concept_files(folder: Path) -> list[Path]:
    return sorted((folder / "concepts").glob("[!.]*.txt"))


def concept_table(path: Path) -> Table:
    return Table(path, ("colour", "sure"))


def read_concepts(path: Path) -> Iterator[Concept]:
    return map(concept_of, concept_table(path).rows())


def concept_of(row: Row) -> Concept:
    spread = _SPREADS.get(row.fields["sure"])
    if spread is None:
        raise row.error(f"sure must be 1, 2, 3, 4 or 5, not {row.fields['sure']!r}")
    senses = [
        Sense(_more_saturated(row.colour(code)), spread, _NEXT_COLOUR_WEIGHT**place)
        for place, code in enumerate(row.fields["colour"].split(","))
    ]
    return Concept(from_senses(senses), row.names())


def _more_saturated(colour: Colour) -> Colour:
    """Move a dull colour away from grey. Greys and vivid colours stay as they are.

    Boards are vivid, so people who look for a dull thing choose a cell by its hue.
    """
    lightness, a, b = colour
    chroma = hypot(a, b)
    if not _GREY_CHROMA < chroma < _VIVID_CHROMA:
        return colour
    gain = 1 + _SATURATION_BOOST * (1 - chroma / _VIVID_CHROMA)
    return lightness, a * gain, b * gain
