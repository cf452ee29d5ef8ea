"""Who is ahead, and why."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from huecue.game.circle import PlayerId, Seats
from huecue.game.round import Phase, Round
from huecue.game.scoring import points

TieBreak = Literal["gave_last", "seat_order"]


class Standing(Struct, frozen=True):
    player: PlayerId
    score: int


class Result(Struct, frozen=True):
    standings: tuple[Standing, ...]  # the winner first
    tie_break: TieBreak | None  # set only when it chose the winner


def scores(rounds: Sequence[Round]) -> dict[PlayerId, int]:
    """For everybody who has played in a scored round."""
    totals: dict[PlayerId, int] = {}
    for round_ in rounds:
        for player, gained in round_.gains.items():
            totals[player] = totals.get(player, 0) + gained
    return totals


def audience_tally(rounds: Sequence[Round]) -> dict[PlayerId, int]:
    """The audience's own scores, which never touch the game's."""
    tally: dict[PlayerId, int] = {}
    for round_ in rounds:
        if round_.audience and round_.phase is Phase.REVEAL and round_.target:
            for guest, cell in round_.audience.items():
                tally[guest] = tally.get(guest, 0) + points(pawn=cell, target=round_.target)
    return tally


def result(seats: Seats, rounds: Sequence[Round]) -> Result:
    """By score; then whoever was giver most recently; then those who never were, in seat order."""
    gave_in = {r.giver: number for number, r in enumerate(rounds, 1) if r.phase is Phase.REVEAL}
    totals = scores(rounds)
    standings = sorted(
        (Standing(player, totals.get(player, 0)) for player in seats),
        key=lambda standing: (-standing.score, -gave_in.get(standing.player, 0)),
    )
    tie_break: TieBreak | None = None
    if len(standings) > 1 and standings[0].score == standings[1].score:
        tie_break = "gave_last" if standings[0].player in gave_in else "seat_order"
    return Result(tuple(standings), tie_break)
