"""What colours are called, judged from their codes alone and not from the board's own words."""

from functools import cache
from typing import NamedTuple

from coloraide import Color

from huecue.rooms.boards import board, newest_board_id

CODES = board(newest_board_id()).cells
# Cues that everybody would agree on, with their colours.
THINGS = {"lime": "#9fd62b", "banana": "#ffe135", "tomato": "#e5301f", "limón": "#fff23d"}


class Range(NamedTuple):
    """A part of Oklch."""

    first_hue: float
    last_hue: float
    lightness: tuple[float, float] = (0, 1)
    chroma: tuple[float, float] = (0.045, 1)


# For each name: where somebody might use it, and where nobody would deny it.
NAMED = {
    "red": (Range(350, 45), Range(20, 35, (0, 0.65), (0.15, 1))),
    "orange": (Range(30, 90), Range(50, 70, (0.65, 1), (0.1, 1))),
    "brown": (Range(20, 105, (0, 0.7)), Range(45, 80, (0, 0.55))),
    "yellow": (Range(80, 125), Range(95, 110, (0.8, 1))),
    "green": (Range(95, 205), Range(125, 160)),
    "blue": (Range(165, 295), Range(235, 270)),
    "purple": (Range(275, 355), Range(300, 325)),
    "pink": (Range(315, 45), Range(345, 20, (0.7, 1), (0.02, 1))),
    "grey": (Range(0, 360, chroma=(0, 0.05)), Range(0, 360, (0, 0.8), (0, 0.03))),
    "white": (Range(0, 360, (0.85, 1), (0, 0.04)), Range(0, 360, (0.95, 1), (0, 0.015))),
}


@cache
def _oklch(cell):
    return Color(CODES[cell]).convert("oklch").coords(nans=False)


def _is_in(cell, where):
    light, chroma, hue = _oklch(cell)
    width = (where.last_hue - where.first_hue) % 360 or 360
    return (
        (hue - where.first_hue) % 360 <= width
        and where.lightness[0] <= light <= where.lightness[1]
        and where.chroma[0] <= chroma <= where.chroma[1]
    )


def _nouns(name):
    return name.lower().split()[-1].split("-")


def lightness(cell):
    return _oklch(cell)[0]


def is_washed_out(cell):
    return _oklch(cell)[1] < 0.05


def might_be(cell, name):
    """Whether somebody might call the cell by a name such as "pale blue-green"."""
    ranges = [NAMED[noun][0] for noun in _nouns(name)]
    if name.lower().startswith(("pale", "very", "greyish")):
        ranges = [where._replace(chroma=(0, where.chroma[1])) for where in ranges]
    return any(_is_in(cell, where) for where in ranges)


def surely_is(cell, name):
    """Whether nobody would deny the name. Only a name of one word can be that sure."""
    return name.lower() in NAMED and _is_in(cell, NAMED[name.lower()][1])


@cache
def gap(one, other):
    return Color(one).distance(other, space="oklab")


@cache
def nearest_cell(code):
    return min(CODES, key=lambda cell: gap(CODES[cell], code))
