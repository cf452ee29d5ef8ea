"""The output of `huecue guess`."""

from collections.abc import Mapping

import regex

from huecue.bots.colour import to_hex
from huecue.bots.lexicon import LEXICON
from huecue.bots.palette import Palette
from huecue.bots.reading import read
from huecue.bots.worth import best_cell
from huecue.game.cell import Cell

# Whatever a reader could take for the end of a column or a line, or could not encode.
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufeff]")


def guess_line(cue: str, board: str, colours: Mapping[Cell, str], language: str) -> str:
    """The cue, the sharp level's cell on an empty board, and the colour that it has in mind."""
    shown = _UNPRINTABLE.sub(" ", cue).strip()
    idea = read(shown, LEXICON.vocabularies(language)).idea
    if not idea:
        return f"{shown}\t-\t-"
    cell = best_cell(Palette(colours).chances(idea), taken=())
    return f"{shown}\t{cell}\t{to_hex(idea[0].colour)}"
