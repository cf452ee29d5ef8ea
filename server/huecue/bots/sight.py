"""What a computer player is told."""

from collections.abc import Mapping
from dataclasses import dataclass

from huecue.game.cell import Cell


@dataclass(frozen=True)
class Sight:
    """All that the player can see. The target is not in it, so a guesser cannot cheat."""

    board: str
    colours: Mapping[Cell, str]
    language: str
    cues: tuple[str | None, ...]  # this round's so far; None for one said aloud
    pawns: tuple[Cell, ...]  # taken cells, in order of placing
    own_pawns: tuple[Cell, ...]
    earlier_cues: tuple[str, ...]  # every cue of this game so far
    max_words: int  # for the cue to be given
