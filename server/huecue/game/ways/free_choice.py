"""The giver picks any cell on the board."""

from huecue.game.ways.classic import Classic


class FreeChoice(Classic):
    uses_card = False
