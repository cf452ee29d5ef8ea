"""Shortlisting the cues that a giver will rate."""

from collections.abc import Iterable
from math import dist
from typing import NamedTuple

from huecue.bots.colour import Colour
from huecue.bots.spelling import ascii_words, lookup_key
from huecue.bots.vocabulary import CueName, Vocabulary

# When names are ranked by distance, each unit of spread counts as this much extra distance.
_SPREAD_PENALTY = 0.8
_NOUNS_TO_MODIFY, _MOST_PHRASES = 60, 6
# "Pale mango" and "darker" are duller cues than a thing that has just the right colour.
_PHRASE_PREFERENCE, _CORRECTION_PREFERENCE = 0.68, 0.7
# Everyone has seen a lemon, but not everyone knows a brand, a team or a character.
_PROPER_NAME_PREFERENCE = 0.78


class Candidate(NamedTuple):
    text: str
    preference: float  # what its rating is multiplied by; 1 for an everyday thing


def name_candidate(name: CueName) -> Candidate:
    return Candidate(name.text, _PROPER_NAME_PREFERENCE if name.text[0].isupper() else 1.0)


def names_near(
    aim: Colour, vocabulary: Vocabulary, max_words: int, used: Iterable[str]
) -> list[CueName]:
    """Every name that is short enough and has not been used, with the nearest to `aim` first."""
    used_keys = {key for cue in used for key in (lookup_key(cue), *ascii_words(cue))}
    names = [
        n for n in vocabulary.cue_names if n.word_count <= max_words and n.key not in used_keys
    ]
    return sorted(names, key=lambda name: dist(name.colour, aim) + _SPREAD_PENALTY * name.spread)


def phrase_candidates(aim: Colour, names: list[CueName], vocabulary: Vocabulary) -> list[Candidate]:
    """Phrases such as "pale mango" that are near `aim`. `names` comes from `names_near`."""
    nouns = [
        name
        for name in names[:_NOUNS_TO_MODIFY]
        if name.word_count == 1 and name.text.islower() and name.key not in vocabulary.modifiers
    ]
    ranked = sorted(
        (dist(modifier.shift(noun.colour), aim) + _SPREAD_PENALTY * noun.spread, word, noun.text)
        for word, modifier in vocabulary.cue_modifiers.items()
        for noun in nouns
    )
    return [
        Candidate(vocabulary.grammar.phrase(word, noun), _PHRASE_PREFERENCE)
        for _, word, noun in ranked[:_MOST_PHRASES]
    ]


def correction_candidates(vocabulary: Vocabulary, max_words: int) -> list[Candidate]:
    """Cues such as "darker", which correct the cue before them."""
    return [
        Candidate(text, _CORRECTION_PREFERENCE)
        for text in vocabulary.grammar.corrections
        if len(text.split()) <= max_words
    ]
