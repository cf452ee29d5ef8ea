"""The data of a round, which the rules in `ways/` read and change."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from msgspec import Struct, field

from huecue.game.cell import Cell
from huecue.game.players import PlayerId, Seats
from huecue.game.teams import TeamId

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


class Cue(Struct, frozen=True, omit_defaults=True):
    text: str | None  # None when it was said aloud, or has been struck
    upheld: bool = False  # someone objected, and it was allowed to stand
    language: str | None = None  # the giver's, when they gave it
    meaning: str | None = None  # from an earlier release: typed for all who had no other
    fixed: bool = False  # the giver has had their one correction
    translations: tuple[tuple[str, str], ...] = ()  # by language, for an emoji or the game's own
    struck: bool = False
    typed_meanings: tuple[tuple[str, str], ...] = ()  # the giver's, by language

    @property
    def is_spoken(self) -> bool:
        return self.text is None and not self.struck


class Pawn(Struct, frozen=True, omit_defaults=True):  # a crowd's game stores 1,600 of them
    player: PlayerId
    cell: Cell
    cue: int  # 1 or 2: the cue that it answers
    unsure: bool = False  # its owner says that the cue meant nothing to them
    net: int | None = None  # how many cells it reaches on each side, where nets are cast


class Spot(NamedTuple):
    """Where a guesser is about to put a pawn."""

    cell: Cell
    net: int | None = None


LinedUp = Mapping[PlayerId, Spot]


class Origin(Struct, frozen=True):
    """Who first gave a cue that is played again, and when."""

    name: str
    at: int


class RoundState(Struct, frozen=True, omit_defaults=True):
    """All of a round but the choice of its rules, which `Round` adds."""

    giver: PlayerId | None  # in a game of acts, some rounds have neither a giver nor a card
    card: Card | None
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

    # Only in a game of acts
    kind: str | None = None
    act: int = 0  # its number, from 1
    opens_act: bool = False
    topic: str | None = None  # the key of its theme or prompt
    origin: Origin | None = None
    showing: bool = False  # everybody is looking at the target, before they guess

    # Only in a game of teams. The table's round has the first two, and each of its sides the rest.
    sides: tuple["RoundState", ...] = ()  # each team's own part, which is secret until the reveal
    benched: Seats = ()  # who know too much to take any further part
    team: TeamId | None = None
    members: Seats = ()  # who take part: the giver, the placer, and then the others
    first_giver: PlayerId | None = None  # if they were replaced after their cue

    @property
    def guessing(self) -> int:
        """Which of a guesser's pawns is being placed: 1 or 2."""
        return 2 if self.phase is Phase.GUESS2 else 1


AnyRound = TypeVar("AnyRound", bound=RoundState)
