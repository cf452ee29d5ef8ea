"""A board's colours, and how well each of its cells fits a meaning."""

from collections.abc import Mapping
from math import dist

from huecue.bots.colour import Colour, from_hex
from huecue.bots.meaning import Meaning
from huecue.game.cell import CELLS, Cell

Probabilities = list[float]  # one for each of `CELLS`, adding up to 1


class Palette:
    def __init__(self, colours: Mapping[Cell, str]) -> None:
        self.colours: dict[Cell, Colour] = {cell: from_hex(colours[cell]) for cell in CELLS}

    def probabilities(self, meaning: Meaning) -> Probabilities:
        """For each cell, the probability that it is the one meant."""
        totals = [0.0] * len(CELLS)
        for colour, spread, weight in meaning:
            distances = [dist(colour, other) for other in self.colours.values()]
            # Measure from the nearest cell, since a board lacks some colours, such as most greys.
            nearest, scale = min(distances) ** 2, 1 / (6 * spread**2)
            # This curve has heavy tails, because some people picture quite another colour.
            fits = [(1 + (distance * distance - nearest) * scale) ** -4 for distance in distances]
            share = weight / sum(fits)
            totals = [total + fit * share for total, fit in zip(totals, fits, strict=True)]
        return totals
