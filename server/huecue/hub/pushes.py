"""The events that the core sends, apart from the view. A feature declares its own."""

from typing import ClassVar, Literal

from msgspec import Struct

from huecue.game.cell import Cell
from huecue.game.players import PlayerId, Seats
from huecue.hub.other_hubs import ReactionKind


class Push(Struct):
    """A message that the hub sends unasked."""

    event: ClassVar[str]


class Aimed(Push):
    event: ClassVar = "aim"
    player: PlayerId
    cell: Cell


class Reaction(Push):
    event: ClassVar = "reaction"
    player: PlayerId
    kind: ReactionKind


class Typing(Push):
    event: ClassVar = "typing"
    player: PlayerId


class Progress(Push, omit_defaults=True):
    event: ClassVar = "progress"
    step: int
    waiting: int
    hearts: int
    players: Seats = ()  # those who are waited for, where each stands for a team


class Goodbye(Push):
    """Why the socket is about to be closed."""

    event: ClassVar = "goodbye"
    reason: Literal["quit", "unshared"]
