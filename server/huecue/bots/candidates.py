"""Cues that come to a giver's mind, before it weighs them."""

from collections.abc import Iterable
from math import dist
from typing import NamedTuple

from huecue.bots.breath import Breathe
from huecue.bots.colour import Colour
from huecue.bots.spelling import key, words
from huecue.bots.vocabulary import Givable, Vocabulary

_NAMES_A_BREATH = 1000
# A vague word has to be this much nearer, for each unit of spread, to come to mind as soon.
_VAGUENESS = 0.8
_NOUNS_TO_MODIFY, _PHRASES = 60, 6
# "Pale mango" is less vivid a cue than a thing of just that colour.
_PHRASE_APPEAL, _CORRECTION_APPEAL = 0.68, 0.7
# Everyone has seen a lemon, but not everyone knows a brand, a team or a character.
_PROPER_NAME_APPEAL = 0.78


class Candidate(NamedTuple):
    text: str
    appeal: float


def named(name: Givable) -> Candidate:
    return Candidate(name.text, _PROPER_NAME_APPEAL if name.text[0].isupper() else 1.0)


def names_near(
    aim: Colour, vocabulary: Vocabulary, max_words: int, used: Iterable[str], breathe: Breathe
) -> list[Givable]:
    """Every name that is still free to give, the most promising first."""
    spent = {part for cue in used for part in (key(cue), *words(cue))}
    names: list[Givable] = []
    distances: list[float] = []
    for start in range(0, len(vocabulary.givable), _NAMES_A_BREATH):
        batch = vocabulary.givable[start : start + _NAMES_A_BREATH]
        batch = [name for name in batch if name.word_count <= max_words and name.key not in spent]
        names += batch
        distances += [dist(name.colour, aim) + _VAGUENESS * name.spread for name in batch]
        breathe()
    return [names[at] for at in sorted(range(len(names)), key=distances.__getitem__)]


def phrases_near(aim: Colour, names: list[Givable], vocabulary: Vocabulary) -> list[Candidate]:
    """Such as "pale mango", from names that are in order of promise."""
    nouns = [
        name
        for name in names[:_NOUNS_TO_MODIFY]
        if name.word_count == 1 and name.text.islower() and name.key not in vocabulary.modifiers
    ]
    ranked = sorted(
        (dist(modifier.shift(noun.colour), aim) + _VAGUENESS * noun.spread, word, noun.text)
        for word, modifier in vocabulary.givable_modifiers.items()
        for noun in nouns
    )
    return [
        Candidate(vocabulary.grammar.phrase(word, noun), _PHRASE_APPEAL)
        for _, word, noun in ranked[:_PHRASES]
    ]


def corrections(vocabulary: Vocabulary, max_words: int) -> list[Candidate]:
    """Such as "darker"."""
    return [
        Candidate(text, _CORRECTION_APPEAL)
        for text in vocabulary.grammar.corrections
        if len(text.split()) <= max_words
    ]
