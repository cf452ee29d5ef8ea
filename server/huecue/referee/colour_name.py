"""Finding common colour names in a cue, in any form or disguise."""

import re
from collections.abc import Iterator, Sequence, Set
from functools import cache
from string import ascii_lowercase

from huecue.language.keyboard import are_near_keys
from huecue.referee.disguise import MASK, normalised, split_at_punctuation, undisguised
from huecue.referee.fuzzy_set import FuzzySet
from huecue.referee.listed import (
    Spoken,
    inflected_words,
    innocence_test,
    listed_words,
    ordinary_words,
    phrase_spans,
    without_innocent,
)
from huecue.referee.look_alike import to_latin, without_own_letters
from huecue.referee.word_list import SOUNDS, languages, word_list

_MAX_JOINS = 3
# A typo of a shorter form is too often a real word: "pinks" gives "pins".
_SHORTEST_MISTYPED_FORM = 7
# A shorter typo turns up inside real words: "dimmer" would be "dim" and the "mer" of "merah".
_SHORTEST_GLUED_TYPO = 4
_STRETCHED = re.compile(r"(.)\1{2,}")
_VOWELS = "aeiouy"
_SHORTEST_TYPO = 3
# From this length, any wrong letter counts as a typo. A shorter word is one letter away from many
# real words, so only a neighbouring key or another vowel counts.
_ANY_LETTER_FROM = 6


class _Colours:
    def __init__(self, spoken: Spoken) -> None:
        names = listed_words(spoken, "colours", "names")
        listed = names | listed_words(spoken, "colours", "spellings")
        forms = _without_spaces(inflected_words(spoken, "colours", "names"))
        self._gluable = forms | _without_spaces(inflected_words(spoken, "colours", "spellings"))
        self._names = FuzzySet(listed | self._gluable, any_doubling=listed & self._gluable)
        self._before = tuple(listed_words(spoken, "colours", "before"))
        self._after = tuple(listed_words(spoken, "colours", "after"))
        self.real_words = listed_words(spoken, "colours", "real words") | ordinary_words(spoken)
        self._typos = _typos_of(_without_spaces(names), forms) - self.real_words - self._gluable
        self._gluable_typos = {typo for typo in self._typos if len(typo) >= _SHORTEST_GLUED_TYPO}
        self._typos |= _spelt_by_ear() - self.real_words

    def named_by(self, word: str) -> bool:
        return self._made_of(word, self._names)

    def mistyped_as(self, word: str) -> bool:
        if {word, _STRETCHED.sub(r"\1", word)} & self._typos:
            return True
        return self._made_of(word, self._gluable_typos)

    def _made_of(self, word: str, names: FuzzySet | Set[str], joins: int = _MAX_JOINS) -> bool:
        """Whether `word` is one of `names`, alone or glued to other colours and their modifiers.

        Every part of the word must be one of those, so "darkred" counts and "redwood" does not.
        """
        if word in names:
            return True
        if not joins or MASK in word:
            return False
        rests = set()
        if word.startswith(self._before):
            rests |= {word.removeprefix(modifier) for modifier in self._before}
        if word.endswith(self._after):
            rests |= {word.removesuffix(modifier) for modifier in self._after}
        rests |= {word[cut:] for cut in range(1, len(word)) if word[:cut] in self._gluable}
        return any(self._made_of(rest, names, joins - 1) for rest in rests - {word, ""})


def _without_spaces(names: frozenset[str]) -> frozenset[str]:
    return frozenset(name.replace(" ", "") for name in names)


@cache
def _typos_of(names: frozenset[str], forms: frozenset[str]) -> frozenset[str]:
    long_forms = (form for form in forms if len(form) >= _SHORTEST_MISTYPED_FORM)
    return frozenset().union(*map(_typos, names), *map(_swaps_and_omissions, long_forms))


@cache
def _spelt_by_ear() -> frozenset[str]:
    """Each language's names and their forms, with up to two of its `[sounds]` respelt."""
    found: set[str] = set()
    for source in (word_list(code, "colours") for code in languages()):
        sounds = [entry.text.split() for entry in source.sections.get(SOUNDS, ())]
        names = {entry.text for entry in source.sections.get("names", ()) if not entry.local}
        once = _respelt(names, sounds)
        found |= once | _respelt(once, sounds)
        forms = (form for name in once for form in source.forms(name))
        found |= {form for form in forms if len(form) >= _SHORTEST_MISTYPED_FORM}
    return _without_spaces(frozenset(word for word in found if len(word) > _SHORTEST_TYPO))


def _respelt(words: set[str], sounds: list[list[str]]) -> set[str]:
    return {word.replace(old, new, 1) for word in words for old, new in sounds if old in word}


_colours = cache(_Colours)


def find_colour_name(words: Sequence[str], spoken: Spoken) -> str | None:
    """The typed word, or words, in which a colour is named."""
    colours, is_innocent = _colours(spoken), innocence_test(spoken)

    def names_colour(typed: str) -> bool:
        readings = {typed, without_own_letters(typed)}
        return any(colours.named_by(word) for each in readings for word in undisguised(each))

    words = without_innocent(words, is_innocent)
    for word in words:
        whole = to_latin(word)
        parts = split_at_punctuation(whole)
        pieces = [part for part in parts if part != whole and not is_innocent(part)]
        if any(map(names_colour, (whole, *pieces))):
            return word
    # Spaces can be a disguise too: "bl ue", "r e d". A cue of many words is checked only whole.
    spans = phrase_spans(words) if len(words) <= _MAX_JOINS else [(0, len(words))]
    spaced = (" ".join(words[start:end]) for start, end in spans if end - start > 1)
    return next((typed for typed in spaced if names_colour(to_latin(typed))), None)


def find_mistyped_colour(words: Sequence[str], spoken: Spoken) -> str | None:
    """The typed word that looks like a colour name cut short or mistyped, and is no real word."""
    colours, is_innocent = _colours(spoken), innocence_test(spoken)

    def is_real(typed: str) -> bool:
        return is_innocent(typed) or normalised(typed) in colours.real_words

    for word in without_innocent(words, is_real):
        if any(map(colours.mistyped_as, without_innocent(normalised(word).split(), is_real))):
            return word
    return None


def _typos(word: str) -> set[str]:
    """`word` cut short, without its vowels, or with one letter mistyped."""
    clipped = (word[:length] for length in range(len(word)))
    consonants = word[0] + "".join(letter for letter in word[1:] if letter not in "aeiou")
    found = {*clipped, consonants, *_swaps_and_omissions(word), *_wrong_letters(word)}
    return {typo for typo in found if len(typo) >= _SHORTEST_TYPO} - {word}


def _swaps_and_omissions(word: str) -> Iterator[str]:
    """`word` with one letter left out, or with two neighbouring letters swapped."""
    for at, letter in enumerate(word):
        yield word[:at] + word[at + 1 :]
        if at:
            yield word[: at - 1] + letter + word[at - 1] + word[at + 1 :]


def _wrong_letters(word: str) -> Iterator[str]:
    for at, meant in enumerate(word):
        start, rest = word[:at], word[at + 1 :]
        for typed in ascii_lowercase:
            if len(word) >= _ANY_LETTER_FROM or are_near_keys(typed, meant):
                yield from (start + hit + rest for hit in (typed, typed + meant, meant + typed))
            elif typed in _VOWELS and meant in _VOWELS:
                yield start + typed + rest
