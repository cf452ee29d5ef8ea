"""The data of a round, which the rules in `ways/` read and change."""

from enum import StrEnum
from typing import TypeVar

from msgspec import Struct, field

from huecue.game.cell import Cell
from huecue.game.players import PlayerId, Seats

Card = tuple[Cell, Cell, Cell, Cell]


class Phase(StrEnum):
    LOBBY = "lobby"
    PICK = "pick"
    CUE1 = "cue1"
    GUESS1 = "guess1"
    CUE2 = "cue2"
    GUESS2 = "guess2"
    REVEAL = "reveal"
    OVER = "over"


CUEING = (Phase.CUE1, Phase.CUE2)
GUESSING = (Phase.GUESS1, Phase.GUESS2)


class Cue(Struct, frozen=True):
    text: str | None  # None when it was said aloud
    upheld: bool = False  # someone objected, and it was allowed to stand
    language: str | None = None  # the giver's, when they gave it
    meaning: str | None = None  # a translation that the giver has typed
    fixed: bool = False  # the giver has had their one correction


class Pawn(Struct, frozen=True, omit_defaults=True):  # a crowd's game stores 1,600 of them
    player: PlayerId
    cell: Cell
    cue: int  # 1 or 2: the cue that it answers
    unsure: bool = False  # its owner says that the cue meant nothing to them


class RoundState(Struct, frozen=True):
    """All of a round but the choice of its rules, which `Round` adds."""

    giver: PlayerId
    card: Card
    phase: Phase = Phase.PICK
    target: Cell | None = None
    cues: tuple[Cue, ...] = ()
    withdrawn: tuple[Cue, ...] = ()  # replaced after an objection
    swapped: bool = False  # the giver has had their one new card
    pawns: tuple[Pawn, ...] = ()  # on the board, for all to see
    sealed: tuple[Pawn, ...] = ()  # placed, but hidden until everybody has placed
    queue: Seats = ()  # who has yet to answer the latest cue, in order
    locked: dict[PlayerId, Cell] = field(default_factory=dict)  # to be placed when their turn comes
    clashed: Seats = ()  # who lost a contested cell, and is placing again
    leavers: Seats = ()  # who have gone, and left a pawn that is the table's
    objector: PlayerId | None = None
    overruled: Seats = ()  # who objected to a cue that then stood
    audience: dict[PlayerId, Cell] = field(default_factory=dict)
    giver_rate: int = 1
    gains: dict[PlayerId, int] = field(default_factory=dict)  # filled at the reveal
    hearts: Seats = ()  # who liked the cues, once they were revealed


AnyRound = TypeVar("AnyRound", bound=RoundState)
