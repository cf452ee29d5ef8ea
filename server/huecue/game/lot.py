"""Drawing the giver by lot, in a mode where there are too many players for each to have a turn."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from huecue.game.players import PlayerId, Seats


@dataclass(frozen=True, slots=True)
class Lot:
    """All that a draw needs from outside the game: chance, and who is there to give a cue."""

    choose: Callable[[Seats], PlayerId]
    available: Container[PlayerId]

    def draw(self, seats: Seats, givers: Seats, excused: Seats, after: PlayerId | None) -> PlayerId:
        """One of the players who have the best claim. `givers` has an entry for each round so far.

        Nobody is ruled out, so there is a giver even when everybody is away or has declined.
        """

        def reasons_against(player: PlayerId) -> tuple[bool, bool, bool, int]:
            away = player not in self.available
            return player == after, away, player in excused, givers.count(player)

        fewest = min(map(reasons_against, seats))
        return self.choose(tuple(p for p in seats if reasons_against(p) == fewest))


IN_SEAT_ORDER = Lot(choose=lambda seats: seats[0], available=())
"""For a caller who has no random source."""
