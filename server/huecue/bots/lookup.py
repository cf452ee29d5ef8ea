"""Finding a typed word in the vocabularies, which come with the room's language first."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from huecue.bots.meaning import Meaning
from huecue.bots.modifiers import Modifier
from huecue.bots.spelling import all_corrections, likely_corrections, phonetic_key
from huecue.bots.vocabulary import SHORTEST_PHONETIC_MATCH, Vocabulary

_SHORTEST_PART = 3
_SHORTEST_COMPOUND = 7
_SHORTEST_TYPO_OF_RARE_NAME = 8
_LEAST_SIMILARITY = 0.75


class Term(NamedTuple):
    """A known word: a thing, a modifier, or both. "Milk" is white, and makes "mango" paler."""

    meaning: Meaning
    modifier: Modifier | None
    vocabulary: Vocabulary

    @property
    def has_tint(self) -> bool:
        return bool(self.modifier and self.modifier.tint)


def find_word(word: str, vocabularies: Sequence[Vocabulary]) -> Term | None:
    """Find the word as it is spelt, or the name that it is a form of, such as its singular."""
    for vocabulary in vocabularies:
        for stem in vocabulary.grammar.stems(word):
            if stem in vocabulary:
                return _term(stem, vocabulary)
            if stem == word and word in vocabulary.colourless:
                return None  # "corner" is not a form of "corn"
    return None


def is_colourless(word: str, vocabularies: Sequence[Vocabulary]) -> bool:
    """Whether it is a real word that only looks like a name, as "while" looks like "whale"."""
    return any(
        stem in vocabulary.colourless
        for vocabulary in vocabularies
        for stem in vocabulary.grammar.stems(word)
    )


def find_misspelt(word: str, vocabularies: Sequence[Vocabulary]) -> Term | None:
    own = vocabularies[0]
    corrections = list(all_corrections(word))
    # Many short words are one typo away from a word of another language, so those are not tried.
    for vocabulary in vocabularies if len(word) >= SHORTEST_PHONETIC_MATCH else [own]:
        for meant in corrections:
            if meant in vocabulary.familiar:
                return _term(meant, vocabulary)
    # A rare name is seldom what was meant, so it needs a long word or a likely kind of typo.
    is_long = len(word) >= _SHORTEST_TYPO_OF_RARE_NAME
    for meant in corrections if is_long else likely_corrections(word):
        if meant in own:
            return _term(meant, own)
    # A word that is spelt as it sounds often has two mistakes: "turkoise".
    for stem in (word, word.removesuffix("s")):
        same_sound = own.by_phonetic_key.get(phonetic_key(stem), ())
        if matches := get_close_matches(stem, same_sound, n=1, cutoff=_LEAST_SIMILARITY):
            return _term(matches[0], own)
    return None


def find_compound(word: str, vocabularies: Sequence[Vocabulary]) -> list[Term]:
    """Find two words that were run together to get past the one-word limit: "pondwater"."""
    if len(word) < _SHORTEST_COMPOUND:
        return []
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    middle_first = sorted(cuts, key=lambda cut: abs(2 * cut - len(word)))
    for vocabulary in vocabularies:
        for cut in middle_first:
            first, rest = word[:cut], word[cut:]
            for second in (rest, rest.removesuffix("s")):
                if _may_be_part(first, vocabulary) and _may_be_part(second, vocabulary):
                    return [_term(first, vocabulary), _term(second, vocabulary)]
    return []


def _may_be_part(key: str, vocabulary: Vocabulary) -> bool:
    """Short names turn up inside other words by chance, so only the familiar ones count."""
    return key in vocabulary and (len(key) > _SHORTEST_PART or key in vocabulary.familiar)


def _term(key: str, vocabulary: Vocabulary) -> Term:
    return Term(vocabulary.meaning(key), vocabulary.modifiers.get(key), vocabulary)
