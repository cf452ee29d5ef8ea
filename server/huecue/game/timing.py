"""Playing to the clock: how much of a game's time is left, and how much play will fit into it."""

from msgspec import Struct

from huecue.limits import SECOND

# A table's own pace is mixed with this much play at the estimated pace, so that one slow or quick
# round at the start does not decide the length of the game.
_SECONDS_AT_USUAL_PACE = 120


class Timing(Struct, frozen=True):
    allowed: int  # in milliseconds, like the next
    played: int = 0  # before the present step, and without pauses
    rounds_to_come: int = 1  # an estimate for a game without acts; once it is 0, it stays so


def seconds_that_fit(timing: Timing, estimated_so_far: float) -> float:
    """How much more play there is time for, in the seconds of an estimate.

    A table that has been taking twice as long as was estimated has time for half as much.
    """
    played, usual = timing.played / SECOND, _SECONDS_AT_USUAL_PACE
    return (timing.allowed / SECOND - played) * (estimated_so_far + usual) / (played + usual)
