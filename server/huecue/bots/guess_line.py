"""The output of `huecue guess`."""

from collections.abc import Mapping

import regex

from huecue.bots.colour import to_hex
from huecue.bots.expected_score import best_cell
from huecue.bots.knowledge import KNOWLEDGE
from huecue.bots.palette import Palette
from huecue.bots.reading import read_cue
from huecue.game.cell import Cell

# Characters that could be taken for the end of a column or a line, or that UTF-8 cannot encode.
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufeff]")


def guess_line(cue: str, board: str, colours: Mapping[Cell, str], language: str) -> str:
    """The cue, the sharp level's guess on an empty board, and the cue's colour, joined by tabs."""
    shown = _UNPRINTABLE.sub(" ", cue).strip()
    meaning = read_cue(shown, KNOWLEDGE.vocabularies(language)).meaning
    if not meaning:
        return f"{shown}\t-\t-"
    cell = best_cell(Palette(colours).probabilities(meaning), taken=())
    return f"{shown}\t{cell}\t{to_hex(meaning[0].colour)}"
