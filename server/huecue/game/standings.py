"""How a game ended: who is ahead and why, or how well a table did that played for one score."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from huecue.game.players import PlayerId
from huecue.game.state import RoundState

TieBreak = Literal["gave_last", "seat_order"]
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


def scores(rounds: Sequence[RoundState]) -> dict[PlayerId, int]:
    players = dict.fromkeys(p for r in rounds for p in r.gains)
    return {p: sum(r.gains.get(p, 0) for r in rounds) for p in players}


def table_score(rounds: Sequence[RoundState]) -> int:
    return sum(round_.gains.get(round_.giver, 0) for round_ in rounds)


def ties(standings: Sequence[Standing], rounds: Sequence[RoundState]) -> tuple[Tie, ...]:
    gave = {round_.giver for round_ in rounds if round_.gains}
    return tuple(
        Tie(n, a.player, b.player, a.score, "gave_last" if a.player in gave else "seat_order")
        for n, (a, b) in enumerate(pairwise(standings), 1)
        if gave and a.score == b.score
    )
