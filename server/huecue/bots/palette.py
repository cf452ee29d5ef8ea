"""A board as a computer player sees it: where on it an idea lies."""

from collections.abc import Mapping
from functools import cache
from math import dist

from huecue.bots.colour import Colour, from_hex
from huecue.bots.idea import Idea
from huecue.game.cell import CELLS, Cell

Chances = list[float]  # one for each of `CELLS`, adding up to 1


class Palette:
    def __init__(self, colours: Mapping[Cell, str]) -> None:
        self.colours: dict[Cell, Colour] = {cell: _colour(colours[cell]) for cell in CELLS}

    def chances(self, idea: Idea) -> Chances:
        """For each cell, the chance that it is the one meant."""
        chances = [0.0] * len(CELLS)
        for colour, spread, weight in idea:
            distances = [dist(colour, other) for other in self.colours.values()]
            # Counted from the nearest cell, since a board lacks some colours, such as most greys.
            nearest, scale = min(distances) ** 2, 1 / (6 * spread**2)
            # Heavy tails: now and then someone pictures quite another colour.
            likes = [(1 + (far * far - nearest) * scale) ** -4 for far in distances]
            share = weight / sum(likes)
            chances = [old + like * share for old, like in zip(chances, likes, strict=True)]
        return chances


def shares(weights: list[float]) -> Chances:
    total = sum(weights)
    return [weight / total for weight in weights]


# By colour and not by board id, so that nothing can be stale. Boards are few and fixed.
_colour = cache(from_hex)
