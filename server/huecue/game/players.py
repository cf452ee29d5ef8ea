"""Players, the circle in which they sit, and who gives cues next.

The giver's role goes round in laps that all begin at the same seat, the opener's. A latecomer
sits down just before the opener, so they give last in this lap and once in each lap after it.

A newcomer can replace a player who has given in this lap and left. Only the first such replacement
gives in this lap. Otherwise, leaving and joining under new names would make a game endless.
"""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from typing import NewType

from msgspec import Struct
from msgspec.structs import replace

PlayerId = NewType("PlayerId", str)
Seats = tuple[PlayerId, ...]
Phones = Mapping[PlayerId, str]  # players who have the same one pass it round


def clockwise_after(seats: Seats, player: PlayerId) -> Seats:
    """Everybody else, starting on this player's left."""
    at = seats.index(player)
    return seats[at + 1 :] + seats[:at]


def all_but(seats: Seats, giver: PlayerId | None) -> Seats:
    """A round's guessers, clockwise from its giver if it has one."""
    return seats if giver is None else clockwise_after(seats, giver)


class Circle(Struct, frozen=True):
    seats: Seats  # clockwise
    opener: PlayerId
    given: Seats  # who has no turn left in this lap
    laps_after: int  # whole laps still to come after this one
    replacements: int = 0  # how many have, in this lap, replaced a player who gave and left


def turns_left(circle: Circle) -> int:
    return len(set(circle.seats).difference(circle.given)) + len(circle.seats) * circle.laps_after


def next_in_turn(circle: Circle) -> PlayerId:
    lap = (circle.opener, *clockwise_after(circle.seats, circle.opener))
    return next((player for player in lap if player not in circle.given), circle.opener)


def with_turn_used(circle: Circle, giver: PlayerId) -> Circle:
    if giver in circle.given:  # everybody has given, so a new lap begins
        circle = replace(circle, given=(), laps_after=circle.laps_after - 1, replacements=0)
    return replace(circle, given=(*circle.given, giver))


def with_seat(circle: Circle, player: PlayerId) -> Circle:
    gave_and_left = set(circle.given) - set(circle.seats)
    if player not in circle.given and len(gave_and_left) > circle.replacements:
        given = (*circle.given, player) if circle.replacements else circle.given
        circle = replace(circle, given=given, replacements=circle.replacements + 1)
    at = circle.seats.index(circle.opener) or len(circle.seats)
    return replace(circle, seats=(*circle.seats[:at], player, *circle.seats[at:]))


def without_seat(circle: Circle, player: PlayerId) -> Circle:
    opener = circle.opener
    if opener == player:
        opener = next(iter(clockwise_after(circle.seats, player)), opener)
    return replace(circle, seats=tuple(p for p in circle.seats if p != player), opener=opener)


@dataclass(frozen=True, slots=True)
class Lot:
    """All that a draw needs from outside the game: chance, who is there, and on which phones."""

    choose: Callable[[Seats], PlayerId]
    available: Container[PlayerId]
    phones: Phones = field(default_factory=dict)

    def draw(
        self, seats: Seats, givers: Seats = (), excused: Seats = (), after: PlayerId | None = None
    ) -> PlayerId:
        """One of the players who have the best claim. `givers` has an entry for each round so far.

        Nobody is ruled out, so there is a giver even when everybody is away or has declined.
        """

        def reasons_against(player: PlayerId) -> tuple[bool, bool, bool, int]:
            away = player not in self.available
            return player == after, away, player in excused, givers.count(player)

        fewest = min(map(reasons_against, seats))
        return self.choose(tuple(p for p in seats if reasons_against(p) == fewest))
