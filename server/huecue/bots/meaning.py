"""The meaning of a word or a cue: the colours that it may stand for, and how likely each is."""

from collections.abc import Iterable
from math import dist
from typing import NamedTuple

from huecue.bots.colour import Colour, mix


class Sense(NamedTuple):
    """One colour that a word may stand for. "Apple" has a red sense and a green one."""

    colour: Colour
    spread: float  # how far from this colour the colours that people picture tend to lie
    weight: float  # how likely this sense is, compared with the word's other senses


# The likeliest sense comes first, and the weights add up to 1. An unknown word has no senses.
Meaning = tuple[Sense, ...]

_MOST_SENSES = 4
# Mixing two colours that are further apart than this gives a third that neither word means.
_FARTHEST_MIX = 0.16


def from_senses(senses: Iterable[Sense], most: int = _MOST_SENSES) -> Meaning:
    """Keep the likeliest senses, and scale their weights to add up to 1."""
    kept = sorted(senses, key=lambda sense: -sense.weight)[:most]
    total = sum(sense.weight for sense in kept)
    return tuple(Sense(colour, spread, weight / total) for colour, spread, weight in kept)


def blend(adjective: Meaning, noun: Meaning) -> Meaning:
    """Blend two words, as in "lemon cake", favouring the more certain word, then the adjective."""
    return from_senses(sense for a in adjective for n in noun for sense in _blend_senses(a, n))


def either(likely: Meaning, other: Meaning, share: float) -> Meaning:
    """The senses of both meanings, with `share` of the weight going to those of `other`."""
    senses = [sense._replace(weight=sense.weight * (1 - share)) for sense in likely]
    senses += [sense._replace(weight=sense.weight * share) for sense in other]
    return from_senses(senses, most=len(senses))


def vaguer(meaning: Meaning, factor: float) -> Meaning:
    return tuple(sense._replace(spread=sense.spread * factor) for sense in meaning)


def moved_away(meaning: Meaning, other: Colour, step: float) -> Meaning:
    """Each sense, moved by `step` straight away from the other colour, unless it is that colour."""

    def moved(colour: Colour) -> Colour:
        gap = dist(colour, other)
        return mix(colour, other, -step / gap) if gap else colour

    return tuple(sense._replace(colour=moved(sense.colour)) for sense in meaning)


def _blend_senses(adjective: Sense, noun: Sense) -> list[Sense]:
    adjective_influence, noun_influence = 1.6 / adjective.spread**3, 1 / noun.spread**3
    noun_share = noun_influence / (adjective_influence + noun_influence)
    weight = adjective.weight * noun.weight
    spread = min(adjective.spread, noun.spread)
    if dist(adjective.colour, noun.colour) < _FARTHEST_MIX:
        # Senses that agree are probably the ones meant: a "lime apple" is the green apple.
        return [Sense(mix(adjective.colour, noun.colour, noun_share), spread, 4 * weight)]
    # The colours clash, so each stays a sense of its own and moves a little towards the other.
    near_adjective = mix(adjective.colour, noun.colour, noun_share / 3)
    near_noun = mix(noun.colour, adjective.colour, (1 - noun_share) / 3)
    return [
        Sense(near_adjective, 1.3 * spread, weight * (1 - noun_share)),
        Sense(near_noun, 1.3 * spread, weight * noun_share),
    ]
