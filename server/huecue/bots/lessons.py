"""What the revealed rounds in which a cue was given add to its meaning.

The evidence stays spread over the board, as further senses. Averaging it would give a colour that
nobody meant whenever people pictured two different ones.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import dist
from typing import NamedTuple

from huecue.bots.colour import Colour, from_hex, mix
from huecue.bots.meaning import Meaning, Sense, from_senses

# Every weight here is a multiple of the weight of a first cue's target.
# A second cue is given and read in the light of the first, so it says less by itself.
_SECOND_CUE_WEIGHT = 0.85
_PAWN_WEIGHT = 0.8
SPREAD_OF_A_CELL = 0.026  # of a target or a pawn, as a sense of its cue
FARTHEST_HIT = 0.07
# Pawns that missed weigh together at most this share of the target and the hits, so that a joke
# which only one friend understood is still learned.
_MISSES_SHARE = 0.4
# If nobody hit, they weigh little and vaguely: the reveal has shown them what the giver meant.
_MOST_IF_ALL_MISSED, _SPREAD_IF_ALL_MISSED = 0.3, 0.045
# A round is odd if its target is this far from all that the cue is known to mean. Its hits weigh
# as one pawn, which does not change a banana, and its misses little, which teaches a private joke.
_FARTHEST_USUAL_TARGET = 0.2
# What the computer knew before weighs as much as a target at this spread, and more if it is surer:
# about six targets for a banana, and half of one for a mood.
_SPREAD_WORTH_A_TARGET, _CERTAINTY_POWER = 0.058, 2.5
_GUESSED_MEANING_WEIGHT = 0.3  # for a cue that was taken for a typo, or only partly known
# These bound the work of weighing a meaning. Neighbouring cells are about 0.025 apart.
_MOST_SENSES, _SAME_COLOUR = 8, 0.035


class Lesson(NamedTuple):
    """One cue of a revealed round. Its colours are written as #rrggbb."""

    text: str
    language: str  # the giver's
    is_second: bool
    by_computer: bool
    target: str
    pawns: tuple[str, ...]  # those that people placed in answer to this cue


def taught(known: Meaning, is_exact: bool, lessons: Sequence[Lesson]) -> Meaning:
    """What a cue means after these lessons, if it meant `known` before them."""
    weight = _GUESSED_MEANING_WEIGHT
    if known and is_exact:
        weight = (_SPREAD_WORTH_A_TARGET / known[0].spread) ** _CERTAINTY_POWER / known[0].weight
    senses = [sense._replace(weight=sense.weight * weight) for sense in known]
    # A computer chose its cue from what it knew, so its target would only teach it its own mind.
    senses += _gathered(_target(lesson) for lesson in lessons if not lesson.by_computer)
    senses += _gathered(sense for lesson in lessons for sense in _pawns(lesson, known))
    return from_senses(senses, most=_MOST_SENSES)


def _target(lesson: Lesson) -> Sense:
    return Sense(from_hex(lesson.target), SPREAD_OF_A_CELL, _weight(lesson))


def _pawns(lesson: Lesson, known: Meaning) -> Iterator[Sense]:
    target, hits, misses = from_hex(lesson.target), list[Colour](), list[Colour]()
    for pawn in map(from_hex, lesson.pawns):
        # If people miss a computer's cue, the mistake is the computer's.
        is_hit = lesson.by_computer or dist(pawn, target) <= FARTHEST_HIT
        (hits if is_hit else misses).append(pawn)
    nearest = min((dist(sense.colour, target) for sense in known), default=0)
    is_odd = nearest > _FARTHEST_USUAL_TARGET and not lesson.by_computer
    for_hits = _PAWN_WEIGHT * (1 if is_odd else len(hits))
    for_misses = min(_PAWN_WEIGHT * len(misses), _MISSES_SHARE * (1 + for_hits))
    spread = SPREAD_OF_A_CELL
    if is_odd or not hits:
        for_misses, spread = _MOST_IF_ALL_MISSED, _SPREAD_IF_ALL_MISSED
    for pawns, together in ((hits, for_hits), (misses, for_misses)):
        yield from (Sense(pawn, spread, together / len(pawns) * _weight(lesson)) for pawn in pawns)


def _weight(lesson: Lesson) -> float:
    return _SECOND_CUE_WEIGHT if lesson.is_second else 1.0


def _gathered(senses: Iterable[Sense]) -> list[Sense]:
    """The senses, with those of nearly the same colour made into one."""
    kept: list[Sense] = []
    for sense in senses:
        for at, (colour, spread, weight) in enumerate(kept):
            if dist(colour, sense.colour) <= _SAME_COLOUR:
                total = weight + sense.weight
                kept[at] = Sense(mix(colour, sense.colour, sense.weight / total), spread, total)
                break
        else:
            kept.append(sense)
    return kept
