"""The pawns that guessers put on the board."""

from msgspec import Struct

from huecue.game.cell import Cell
from huecue.game.players import PlayerId, Seats


class Pawn(Struct, frozen=True, omit_defaults=True):  # a crowd's game stores 1,600 of them
    player: PlayerId
    cell: Cell
    cue: int  # 1 or 2: the cue that it answers
    unsure: bool = False  # its owner says that the cue meant nothing to them


class Guesses(Struct, frozen=True, kw_only=True):
    """The part of a round that placing pawns changes."""

    pawns: tuple[Pawn, ...]  # on the board, for all to see
    queue: Seats  # who has yet to answer the latest cue, in order
    sealed: tuple[Pawn, ...]  # placed, but hidden until everybody has placed
    clashed: Seats  # who lost a contested cell, and is placing again
