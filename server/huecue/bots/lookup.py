"""Finding a typed word in the vocabularies, which come with the giver's language first."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from huecue.bots.grammar import REPEATED_LETTER, Grammar
from huecue.bots.meaning import Meaning
from huecue.bots.modifiers import Modifier
from huecue.bots.vocabulary import SHORTEST_PHONETIC_MATCH, Vocabulary
from huecue.language.keyboard import are_near_keys

_SHORTEST_PART = 3
_MOST_PLURAL_WORDS = 3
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


def find_name(words: Sequence[str], vocabularies: Sequence[Vocabulary]) -> Term | None:
    """Find the words as they are spelt, or the name that they are a plural or other form of."""
    for vocabulary in vocabularies:
        keys = [vocabulary.key(word) for word in words]
        if listed := vocabulary.listed_as("".join(keys)):
            return _term(listed, vocabulary)
        if "".join(keys) in vocabulary.colourless:
            return None  # "corner" is not a form of "corn"
        for form in _other_forms(keys, vocabulary):
            if listed := vocabulary.listed_as(form):
                return _term(listed, vocabulary)
            if form in vocabulary.colourless:
                return None  # nor is "corners"
    return None


def as_adjective(term: Term, word: str) -> Term:
    """After a degree, "clara" is a form of "claro", and not the white of an egg."""
    vocabulary = term.vocabulary
    forms = map(vocabulary.key, vocabulary.grammar.adjective_forms(word))
    listed = next((key for key in forms if key in vocabulary.modifiers), None)
    return _term(listed, vocabulary) if listed and not term.modifier else term


def singular_forms(keys: Sequence[str], grammar: Grammar) -> list[str]:
    """The keys run together, with any of the words in the singular: "hojas secas" is "hojaseca"."""
    if len(keys) > _MOST_PLURAL_WORDS:
        return grammar.singulars("".join(keys))
    forms = product(*([key, *grammar.singulars(key)] for key in keys))
    return ["".join(form) for form in forms][1:]


def _other_forms(keys: Sequence[str], vocabulary: Vocabulary) -> Iterator[str]:
    yield from singular_forms(keys, vocabulary.grammar)
    stems = vocabulary.grammar.stems("".join(keys))
    yield from (stem for stem in stems if len(stem) >= vocabulary.shortest_stem)


def is_colourless(word: str, vocabularies: Sequence[Vocabulary]) -> bool:
    """Whether it is a real word that only looks like a name, as "while" looks like "whale"."""
    for vocabulary in vocabularies:
        key = vocabulary.key(word)
        if not vocabulary.colourless.isdisjoint((key, *_other_forms([key], vocabulary))):
            return True
    return False


def find_misspelt(word: str, vocabularies: Sequence[Vocabulary]) -> Term | None:
    own = vocabularies[0]
    word, grammar = own.key(word), own.grammar
    corrections = list(_all_corrections(word, grammar))
    # Many short words are one typo away from a word of another language, so those are not tried.
    for vocabulary in vocabularies if len(word) >= SHORTEST_PHONETIC_MATCH else [own]:
        for meant in corrections:
            if meant in vocabulary.familiar:
                return _term(meant, vocabulary)
    # A rare name is seldom what was meant, so it needs a long word or a likely kind of typo.
    is_long = len(word) >= _SHORTEST_TYPO_OF_RARE_NAME
    for meant in corrections if is_long else _likely_corrections(word):
        if meant in own:
            return _term(meant, own)
    # A word that is spelt as it sounds often has two mistakes: "turkoise".
    for form in (word, *grammar.singulars(word)):
        same_sound = own.by_phonetic_key.get(grammar.phonetic_key(form), ())
        if matches := get_close_matches(form, same_sound, n=1, cutoff=_LEAST_SIMILARITY):
            return _term(matches[0], own)
    return None


def find_compound(word: str, vocabularies: Sequence[Vocabulary]) -> list[Term]:
    """Find two words that were run together to get past the one-word limit: "pondwater"."""
    for vocabulary in vocabularies:
        key = vocabulary.key(word)
        if len(key) < _SHORTEST_COMPOUND:
            continue
        # With affixes and compounds alike, short names of a foreign language turn up by chance.
        shortest = vocabulary.shortest_stem
        cuts = {cut: abs(2 * cut - len(key)) for cut in range(shortest, len(key) - shortest + 1)}
        for cut in sorted(cuts, key=cuts.__getitem__):  # the middle first
            first, rest = key[:cut], key[cut:]
            for second in (rest, *vocabulary.grammar.singulars(rest)):
                if _may_be_part(first, vocabulary) and _may_be_part(second, vocabulary):
                    return [_term(first, vocabulary), _term(second, vocabulary)]
    return []


def _may_be_part(key: str, vocabulary: Vocabulary) -> bool:
    """Short names turn up inside other words by chance, so only the familiar ones count."""
    return key in vocabulary and (len(key) > _SHORTEST_PART or key in vocabulary.familiar)


def _term(key: str, vocabulary: Vocabulary) -> Term:
    return Term(vocabulary.meaning(key), vocabulary.modifiers.get(key), vocabulary)


def _likely_corrections(word: str) -> Iterator[str]:
    """What may have been meant if the letters are right, but are doubled, undoubled or swapped."""
    yield REPEATED_LETTER.sub(r"\1", word)
    if len(word) < 4:
        return
    splits = _splits(word)
    yield from (start + start[-1] + rest for start, rest in splits)
    yield from (start + rest[1:] for start, rest in splits if rest[:1] == start[-1])
    yield from (start[:-1] + rest[0] + start[-1] + rest[1:] for start, rest in splits if rest)


def _all_corrections(word: str, grammar: Grammar) -> Iterator[str]:
    """What may have been meant if the word has one typo, with the likeliest kinds of typo first.

    A short word is one letter away from many others ("cable", "table"), so fewer kinds are tried.
    """
    yield from _likely_corrections(word)
    if len(word) < 5:
        return
    # A letter is missing.
    splits = _splits(word)
    yield from (start + letter + rest for start, rest in splits for letter in ascii_lowercase)
    # A letter is extra, or wrong. In a word of five letters, the first is taken to be right.
    before_a_letter = splits[:-1]
    if len(word) > 5:
        yield from (start + rest[1:] for start, rest in before_a_letter)
        before_a_letter.append(("", word))
    for start, rest in before_a_letter:
        typed = rest[0]
        for letter in ascii_lowercase:
            if len(word) > 8 or grammar.sound_alike(typed, letter) or are_near_keys(typed, letter):
                yield start + letter + rest[1:]


def _splits(word: str) -> list[tuple[str, str]]:
    """The word cut in two after each of its letters."""
    return [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
