"""The board and the helpers that the computer players' tests share."""

from dataclasses import replace
from math import dist, hypot
from typing import Any

from huecue.bots import Lesson, Sight
from huecue.bots.colour import Colour, from_hex
from huecue.bots.knowledge import KNOWLEDGE
from huecue.bots.reading import read_cue
from huecue.game.cell import CELLS, Cell, distance
from huecue.rooms.boards import board, newest_board_id

BOARD = board(newest_board_id())


def sight(*cues: str | None, **changes: Any) -> Sight:
    return replace(Sight(BOARD.id, BOARD.cells, "en", cues, (), (), (), 1), **changes)


def cell_like(code: str) -> Cell:
    return min(BOARD.cells, key=lambda cell: dist(colour_of(cell), from_hex(code)))


def around(centre: Cell) -> tuple[Cell, ...]:
    """Six cells beside this one, for a table of people who agree."""
    return tuple(cell for cell in CELLS if distance(cell, centre) == 1)[:6]


def colour_of(cell: Cell) -> Colour:
    return from_hex(BOARD.cells[cell])


def pictured(cue: str, language: str = "en") -> Colour:
    return read_cue(cue, KNOWLEDGE.vocabularies(language)).meaning[0].colour


def lesson(text: str, target: Cell, *pawns: Cell, **changes: Any) -> Lesson:
    """A person's first cue, in English."""
    colours = tuple(BOARD.cells[pawn] for pawn in pawns)
    return Lesson(text, "en", False, False, BOARD.cells[target], colours)._replace(**changes)


def lightness(colour: Colour) -> float:
    return colour[0]


def vividness(colour: Colour) -> float:
    return hypot(colour[1], colour[2])
