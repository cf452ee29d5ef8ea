"""Plain arguments for the rules' functions, which take their chance from the caller."""

from huecue.game import game as games
from huecue.game.players import Lot
from huecue.game.ways import Ways

CARD = ("M15", "F2", "B17", "K25")
IN_SEAT_ORDER = Lot(choose=lambda seats: seats[0], available=())


def started(seats, first_giver, deck=(CARD,), **ways):
    return games.start(seats, first_giver, deck, laps=None, ways=Ways(**ways))


def closed(game, latecomers=()):
    return games.close_round(game, latecomers, IN_SEAT_ORDER)
