"""Who is ahead, and why."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from huecue.game.players import PlayerId, Seats
from huecue.game.round import Phase, Round

TieBreak = Literal["gave_last", "seat_order"]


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


def scores(rounds: Sequence[Round]) -> dict[PlayerId, int]:
    """The total of everybody who has played in a scored round."""
    totals: dict[PlayerId, int] = {}
    for round_ in rounds:
        for player, gained in round_.gains.items():
            totals[player] = totals.get(player, 0) + gained
    return totals


def table_score(rounds: Sequence[Round]) -> int:
    """The one score of a table that plays together. Each round enters it for its giver."""
    return sum(round_.gains.get(round_.giver, 0) for round_ in rounds)


def audience_tally(rounds: Sequence[Round]) -> dict[PlayerId, int]:
    """The audience's own scores, which never touch the game's."""
    tally: dict[PlayerId, int] = {}
    for round_ in rounds:
        if round_.audience and round_.phase is Phase.REVEAL and round_.target:
            for guest, cell in round_.audience.items():
                points = round_.rules.points(pawn=cell, target=round_.target)
                tally[guest] = tally.get(guest, 0) + points
    return tally


def result(seats: Seats, rounds: Sequence[Round]) -> Result:
    """Rank by score. A tie goes to whoever gave most recently, and failing that by seat order."""
    gave_in = {r.giver: number for number, r in enumerate(rounds, 1) if r.phase is Phase.REVEAL}
    totals = scores(rounds)
    standings = sorted(
        (Standing(player, totals.get(player, 0)) for player in seats),
        key=lambda standing: (-standing.score, -gave_in.get(standing.player, 0)),
    )
    tie_break = next((tie.by for tie in ties(standings, rounds) if tie.place == 1), None)
    return Result(tuple(standings), tie_break)


def shared_result(seats: Seats, rounds: Sequence[Round]) -> Result:
    """Everybody has the table's score, so the seats keep their order."""
    score = table_score(rounds)
    return Result(tuple(Standing(player, score) for player in seats), tie_break=None)


def any_scored(rounds: Sequence[Round]) -> bool:
    """Until a round has been scored, nobody has won and nobody has tied."""
    return any(round_.phase is Phase.REVEAL for round_ in rounds)


def ties(standings: Sequence[Standing], rounds: Sequence[Round]) -> tuple[Tie, ...]:
    gave = {round_.giver for round_ in rounds if round_.phase is Phase.REVEAL}
    return tuple(
        Tie(place, a.player, b.player, a.score, "gave_last" if a.player in gave else "seat_order")
        for place, (a, b) in enumerate(pairwise(standings), 1)
        if gave and a.score == b.score
    )
