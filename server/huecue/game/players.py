"""Players and the order in which they sit."""

from typing import NewType

PlayerId = NewType("PlayerId", str)
Seats = tuple[PlayerId, ...]


def clockwise_after(seats: Seats, player: PlayerId) -> Seats:
    """Everybody else, starting on this player's left."""
    at = seats.index(player)
    return seats[at + 1 :] + seats[:at]
