"""The circle of seats, and whose turn it is to give cues.

The giver's role goes round in laps that all begin at the same seat, the opener's. A latecomer
sits down just before the opener, so they give last in this lap and once in each lap after it.

A newcomer can replace a player who has given in this lap and left. Only the first such replacement
gives in this lap. Otherwise, leaving and joining under new names would make a game endless.
"""

from msgspec import Struct
from msgspec.structs import replace

from huecue.game.players import PlayerId as PlayerId
from huecue.game.players import Seats as Seats
from huecue.game.players import clockwise_after as clockwise_after
from huecue.game.ways.classic import CLASSIC

MIN_PLAYERS = CLASSIC.min_players
MAX_PLAYERS = CLASSIC.max_players


class Circle(Struct, frozen=True):
    seats: Seats  # clockwise
    opener: PlayerId
    given: Seats  # who has no turn left in this lap
    laps_after: int  # whole laps still to come after this one
    replacements: int = 0  # how many have, in this lap, replaced a player who gave and left


def new_circle(seats: Seats, opener: PlayerId, laps: int | None = None) -> Circle:
    laps = laps or CLASSIC.laps(len(seats))
    return Circle(seats, opener, given=(), laps_after=laps - 1)


def givers_to_come(circle: Circle) -> Seats:
    if not circle.seats:
        return ()
    lap = (circle.opener, *clockwise_after(circle.seats, circle.opener))
    return tuple(p for p in lap if p not in circle.given) + lap * circle.laps_after


def hand_on(circle: Circle) -> tuple[Circle, PlayerId]:
    """The next giver, and the circle with their turn used up."""
    giver = givers_to_come(circle)[0]
    if giver in circle.given:  # everybody has given, so a new lap begins
        circle = replace(circle, given=(), laps_after=circle.laps_after - 1, replacements=0)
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
