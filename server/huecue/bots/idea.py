"""What a cue brings to mind: one or more shades."""

from math import dist
from typing import NamedTuple

from huecue.bots.colour import Colour, mix


class Shade(NamedTuple):
    colour: Colour
    spread: float  # how far from it people's pictures lie
    weight: float  # its share among the idea's shades


Idea = tuple[Shade, ...]  # the likeliest first; an apple is red, or else green

_MOST_SHADES = 4
# Beyond this distance, two colours mixed give a third that neither word means.
_CLASH = 0.16


def either(shades: list[Shade]) -> Idea:
    """One idea from alternatives of any weights."""
    kept = sorted(shades, key=lambda shade: -shade.weight)[:_MOST_SHADES]
    total = sum(shade.weight for shade in kept)
    return tuple(Shade(colour, spread, weight / total) for colour, spread, weight in kept)


def both(describing: Idea, head: Idea) -> Idea:
    """Two things named together, as in "lemon cake": the surer leads, and then the describing."""
    return either([shade for one in describing for other in head for shade in _pair(one, other)])


def vaguer(idea: Idea, times: float) -> Idea:
    return tuple(shade._replace(spread=shade.spread * times) for shade in idea)


def _pair(describing: Shade, head: Shade) -> list[Shade]:
    say, heads_say = 1.6 / describing.spread**3, 1 / head.spread**3
    share = heads_say / (say + heads_say)
    weight = describing.weight * head.weight
    spread = min(describing.spread, head.spread)
    if dist(describing.colour, head.colour) < _CLASH:
        # Senses that agree are the ones meant: "lime apple" is the green apple.
        return [Shade(mix(describing.colour, head.colour, share), spread, 4 * weight)]
    return [
        Shade(mix(describing.colour, head.colour, share / 3), 1.3 * spread, weight * (1 - share)),
        Shade(mix(head.colour, describing.colour, (1 - share) / 3), 1.3 * spread, weight * share),
    ]
