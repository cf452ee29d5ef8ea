"""Shortlisting the cues that a giver will rate."""

from collections.abc import Iterable
from itertools import islice
from math import dist
from random import Random
from typing import NamedTuple

from huecue.bots.colour import Colour
from huecue.bots.reader import Reader
from huecue.bots.spelling import typed_words
from huecue.bots.vocabulary import CueName, Vocabulary

# When names are ranked by distance, each unit of spread counts as this much extra distance.
_SPREAD_PENALTY = 0.8
_NOUNS_TO_MODIFY, _MOST_PHRASES = 60, 6
# "Pale mango" and "darker" are duller cues than a thing that has just the right colour.
_PHRASE_PREFERENCE, _CORRECTION_PREFERENCE = 0.68, 0.7
# Everyone has seen a lemon, but not everyone knows a brand, a team or a character.
_PROPER_NAME_PREFERENCE = 0.78
# A private joke is more fun than a better cue. It is thought of only now and then, or an old house
# would hear nothing new.
_JOKE_PREFERENCE, _JOKE_CHANCE, _MOST_JOKES = 1.6, 0.4, 3


class Candidate(NamedTuple):
    text: str
    preference: float  # what its rating is multiplied by; 1 for an everyday thing


def name_candidate(name: CueName) -> Candidate:
    return Candidate(name.text, _PROPER_NAME_PREFERENCE if name.text[0].isupper() else 1.0)


def names_near(
    aim: Colour, vocabulary: Vocabulary, max_words: int, used: Iterable[str]
) -> list[CueName]:
    """Every name that is short enough and has not been used, with the nearest to `aim` first."""
    used_keys = {vocabulary.key(text) for cue in used for text in (cue, *typed_words(cue))}
    names = [
        n for n in vocabulary.cue_names if n.word_count <= max_words and n.key not in used_keys
    ]
    return nearest_first(names, aim)


def nearest_first(names: Iterable[CueName], aim: Colour) -> list[CueName]:
    return sorted(names, key=lambda name: dist(name.colour, aim) + _SPREAD_PENALTY * name.spread)


def phrase_candidates(aim: Colour, names: list[CueName], vocabulary: Vocabulary) -> list[Candidate]:
    """Phrases such as "pale mango" that are near `aim`. `names` has the nearest first."""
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
    phrases = filter(None, (vocabulary.grammar.phrase(word, noun) for _, word, noun in ranked))
    return [Candidate(text, _PHRASE_PREFERENCE) for text in islice(phrases, _MOST_PHRASES)]


def joke_candidates(
    aim: Colour, reader: Reader, max_words: int, random: Random, *, is_easy: bool
) -> list[Candidate]:
    """Cues that people at this table gave for colours near `aim`."""
    vocabulary = reader.vocabularies[0]
    fitting = (
        text
        for text in reader.cues_given_near(aim)
        if len(text.split()) <= max_words and not _is_everyday_cue(text, aim, vocabulary)
        if not is_easy or vocabulary.is_easy(text)
    )
    jokes = [Candidate(text, _JOKE_PREFERENCE) for text in islice(fitting, _MOST_JOKES)]
    return jokes if jokes and random.random() < _JOKE_CHANCE else []


def _is_everyday_cue(text: str, aim: Colour, vocabulary: Vocabulary) -> bool:
    """Whether the computer would think of this cue for this colour without being taught."""
    key = vocabulary.key(text)
    near = (dist(sense.colour, aim) <= 2 * sense.spread for sense in vocabulary.meaning(key)[:1])
    return key in vocabulary.familiar and any(near)


def correction_candidates(
    vocabulary: Vocabulary, max_words: int, *, is_easy: bool
) -> list[Candidate]:
    """Cues such as "darker", which correct the cue before them."""
    return [
        Candidate(text, _CORRECTION_PREFERENCE)
        for text in vocabulary.grammar.corrections.values()
        if len(text.split()) <= max_words and (not is_easy or vocabulary.is_easy(text))
    ]
