"""How well a table did when it played for one score. The screens have a title for each level."""

from bisect import bisect_right
from collections.abc import Sequence

from msgspec import Struct

from huecue.game.round import Phase, Round
from huecue.game.standings import table_score

LADDER = (0, 10, 20, 30, 40, 50)  # where each level begins, in tenths of a point a round


class Rating(Struct, frozen=True):
    level: int
    ladder: tuple[int, ...]
    points: int
    rounds: int


def rating(rounds: Sequence[Round]) -> Rating | None:
    """A round that was passed over does not count. With no scored round there is no rating."""
    scored = sum(round_.phase is Phase.REVEAL for round_ in rounds)
    if not scored:
        return None
    points = table_score(rounds)
    return Rating(bisect_right(LADDER, 10 * points // scored) - 1, LADDER, points, scored)
