"""How a game ended: who is ahead and why, or how well a table did that played for one score."""

from typing import Literal

from msgspec import Struct

from huecue.game.players import PlayerId

TieBreak = Literal["gave_last", "seat_order", "nearer_pawn", "smaller_net", "cast_first"]
LADDER = (0, 10, 20, 30, 40, 50)  # where each level begins, in tenths of a point a round


class Standing(Struct, frozen=True):
    player: PlayerId
    score: int


class Result(Struct, frozen=True):
    standings: tuple[Standing, ...]  # the winner first
    tie_break: TieBreak | None  # set only when it chose the winner


class Tie(Struct, frozen=True):
    """Why `player`, in this place, ranks above the next one, who has the same score."""

    place: int
    player: PlayerId
    over: PlayerId
    score: int
    by: TieBreak


class Rating(Struct, frozen=True):
    level: int  # the screens have a title for each
    ladder: tuple[int, ...]
    points: int
    rounds: int
