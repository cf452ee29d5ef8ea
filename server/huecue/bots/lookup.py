"""Finding a typed word among the names."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from huecue.bots.idea import Idea
from huecue.bots.modifiers import Modifier
from huecue.bots.spelling import slips, sound, stutters
from huecue.bots.vocabulary import SHORTEST_BY_EAR, Vocabulary

_SHORTEST_PART = 3
_SHORTEST_COMPOUND = 7
_SHORTEST_RARE_SLIP = 8
_LEAST_LIKENESS = 0.75


class Term(NamedTuple):
    """A known word. Some are both kinds: "milk" is white, and makes "strawberry" paler."""

    idea: Idea
    modifier: Modifier | None
    vocabulary: Vocabulary


def find(word: str, vocabularies: Sequence[Vocabulary]) -> Term | None:
    """The word as it is spelt, or a form of it such as the plural."""
    for vocabulary in vocabularies:
        for stem in vocabulary.grammar.stems(word):
            if stem in vocabulary:
                return _term(stem, vocabulary)
            if stem == word and word in vocabulary.colourless:
                return None  # "corner" is no form of "corn"
    return None


def is_colourless(word: str, vocabularies: Sequence[Vocabulary]) -> bool:
    """Whether it is a real word that only looks like a name, as "while" looks like "whale"."""
    return any(
        stem in vocabulary.colourless
        for vocabulary in vocabularies
        for stem in vocabulary.grammar.stems(word)
    )


def find_misspelt(word: str, vocabularies: Sequence[Vocabulary]) -> Term | None:
    if len(word) < SHORTEST_BY_EAR:
        # Too many short words of one language are a slip away from a word of another.
        vocabularies = vocabularies[:1]
    near = list(slips(word))
    for vocabulary in vocabularies:
        for meant in near:
            if meant in vocabulary.familiar:
                return _term(meant, vocabulary)
    # A rare name is seldom what was meant, so it takes a likelier slip or a longer word.
    for meant in near if len(word) >= _SHORTEST_RARE_SLIP else stutters(word):
        if meant in vocabularies[0]:
            return _term(meant, vocabularies[0])
    for stem in (word, word.removesuffix("s")):
        alike = vocabularies[0].by_sound.get(sound(stem), ())
        if heard := get_close_matches(stem, alike, n=1, cutoff=_LEAST_LIKENESS):
            return _term(heard[0], vocabularies[0])
    return None


def find_parts(word: str, vocabularies: Sequence[Vocabulary]) -> list[Term]:
    """Two words run together, as people do to get past the one-word limit: "pondwater"."""
    if len(word) < _SHORTEST_COMPOUND:
        return []
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    for vocabulary in vocabularies:
        for cut in sorted(cuts, key=lambda cut: abs(2 * cut - len(word))):
            first, rest = word[:cut], word[cut:]
            for second in (rest, rest.removesuffix("s")):
                if _is_part(first, vocabulary) and _is_part(second, vocabulary):
                    return [_term(first, vocabulary), _term(second, vocabulary)]
    return []


def _is_part(key: str, vocabulary: Vocabulary) -> bool:
    """Short names turn up inside other words by chance, as in "carp-ent-er"."""
    return key in vocabulary and (len(key) > _SHORTEST_PART or key in vocabulary.familiar)


def _term(key: str, vocabulary: Vocabulary) -> Term:
    return Term(vocabulary.idea(key), vocabulary.modifiers.get(key), vocabulary)
