"""What computers know for Party: the files in data/acts, which are read when first needed."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from huecue.bots.colour import Colour, from_hex
from huecue.bots.knowledge import DATA
from huecue.language.data_file import DataFileError, KeyedLine, keyed_lines

ACT_DATA = DATA / "acts"
EVERYWHERE = "everywhere"  # the section of names that are in English, and are translated


class FinalColour(NamedTuple):
    colour: Colour
    things: tuple[str, ...]  # in English


@cache
def final_colours(path: Path = ACT_DATA / "final.txt") -> list[FinalColour]:
    colours = []
    for line in keyed_lines(path, example="fce030 | banana, chick"):
        things = tuple(dict.fromkeys(_names(line)))
        if not re.fullmatch("[0-9a-f]{6}", line.key) or len(things) < 2:
            problem = "expected a colour such as fce030, and at least two things"
            raise DataFileError(path, line.number, problem)
        colours.append(FinalColour(from_hex(line.key), things))
    if not colours:
        raise DataFileError(path, None, "the file lists no colour; restore it from a copy")
    return colours


@cache
def camps_by_prompt(path: Path = ACT_DATA / "prompts.txt") -> dict[str, list[str]]:
    """English cues for the colours that people choose, with the commonest first."""
    return {line.key: _names(line) for line in keyed_lines(path, example="monday | grey, blue")}


@cache
def names_by_theme(path: Path = ACT_DATA / "themes.txt") -> dict[tuple[str, str], list[str]]:
    """The names under each section and key, with each `@key` replaced by that key's names."""
    listed: dict[tuple[str, str], list[str]] = {}

    def expanded(line: KeyedLine) -> Iterator[str]:
        for name in _names(line):
            if not name.startswith("@"):
                yield name
            elif group := listed.get((line.section, name[1:].lower())):
                yield from group
            else:
                problem = f"{name} is not a key on an earlier line under this heading"
                raise DataFileError(path, line.number, problem)

    for line in keyed_lines(path, example="food | banana, tomato"):
        if not line.section:
            problem = f"this line must come under [{EVERYWHERE}], or a language such as [en]"
            raise DataFileError(path, line.number, problem)
        names = list(expanded(line))
        listed.setdefault((line.section, line.key), []).extend(names)
    return listed


def _names(line: KeyedLine) -> list[str]:
    return [name for name in map(str.strip, line.text.split(",")) if name]
