"""The circle of seats, and whose turn it is to give cues.

The giver's role goes round in laps that all begin at the same seat, the opener's. A latecomer
sits down just before the opener, so they give last in this lap and once in each lap after it.

A lap has one extra turn for newcomers who replace a player who has given in it and left. Later
replacements wait for the next lap, or coming back under new names would make a game endless.
"""

from typing import NewType

from msgspec import Struct
from msgspec.structs import replace

PlayerId = NewType("PlayerId", str)
Seats = tuple[PlayerId, ...]

MIN_PLAYERS = 3
MAX_PLAYERS = 10


class Circle(Struct, frozen=True):
    seats: Seats  # clockwise
    opener: PlayerId
    given: Seats  # who has no turn left in this lap
    laps_after: int  # whole laps still to come after this one
    replacements: int = 0  # newcomers, in this lap, to the places of those who gave and left


def new_circle(seats: Seats, opener: PlayerId, laps: int | None = None) -> Circle:
    laps = laps or (2 if len(seats) <= 6 else 1)
    return Circle(seats, opener, given=(), laps_after=laps - 1)


def clockwise_after(seats: Seats, player: PlayerId) -> Seats:
    """Everybody else, starting on this player's left."""
    at = seats.index(player)
    return seats[at + 1 :] + seats[:at]


def givers_to_come(circle: Circle) -> Seats:
    if not circle.seats:
        return ()
    lap = (circle.opener, *clockwise_after(circle.seats, circle.opener))
    return tuple(p for p in lap if p not in circle.given) + lap * circle.laps_after


def hand_on(circle: Circle) -> tuple[Circle, PlayerId]:
    """The next giver, and the circle with their turn used up."""
    giver = givers_to_come(circle)[0]
    if giver in circle.given:
        return replace(
            circle, given=(giver,), laps_after=circle.laps_after - 1, replacements=0
        ), giver
    return replace(circle, given=(*circle.given, giver)), giver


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
