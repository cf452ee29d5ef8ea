"""Reducing typed text to lookup keys, and listing the words that a typo may stand for."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from anyascii import anyascii

from huecue.language.keyboard import are_near_keys

_WORD = re.compile(r"[a-z0-9]+")
_REPEATED_LETTER = re.compile(r"(.)\1+")
_SAME_SOUND = (("ph", "f"), ("ck", "k"), ("c", "k"), ("q", "k"), ("z", "s"), ("y", "i"))
_SIMILAR_SOUND = ({"c", "s"}, {"d", "t"}, {"b", "p"})
_VOWELS = re.compile(r"[aeiou]+")


def ascii_words(text: str) -> list[str]:
    """The words of `text` in lower-case ASCII, without punctuation."""
    return _WORD.findall(anyascii(text).lower().replace("'", ""))


def lookup_key(text: str) -> str:
    """The words run together, so that "sea foam", "Sea-foam" and "seafoam" are one name."""
    return "".join(ascii_words(text))


def phonetic_key(word: str) -> str:
    """A key that is equal for spellings that sound alike, such as "brocolli" and "broccoli"."""
    for spelling, sound in _SAME_SOUND:
        word = word.replace(spelling, sound)
    return _VOWELS.sub("a", _REPEATED_LETTER.sub(r"\1", word))


def likely_corrections(word: str) -> Iterator[str]:
    """What may have been meant if the letters are right, but are doubled, undoubled or swapped."""
    yield _REPEATED_LETTER.sub(r"\1", word)
    if len(word) < 4:
        return
    splits = _splits(word)
    yield from (start + start[-1] + rest for start, rest in splits)
    yield from (start + rest[1:] for start, rest in splits if rest[:1] == start[-1])
    yield from (start[:-1] + rest[0] + start[-1] + rest[1:] for start, rest in splits if rest)


def all_corrections(word: str) -> Iterator[str]:
    """What may have been meant if the word has one typo, with the likeliest kinds of typo first.

    A short word is one letter away from many others ("cable", "table"), so fewer kinds are tried.
    """
    yield from likely_corrections(word)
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
        for letter in ascii_lowercase:
            if len(word) > 8 or _are_easily_confused(rest[0], letter):
                yield start + letter + rest[1:]


def _splits(word: str) -> list[tuple[str, str]]:
    """The word cut in two after each of its letters."""
    return [(word[:at], word[at:]) for at in range(1, len(word) + 1)]


def _are_easily_confused(typed: str, meant: str) -> bool:
    if typed in "aeiouy" and meant in "aeiouy":
        return True
    if phonetic_key(typed) == phonetic_key(meant) or {typed, meant} in _SIMILAR_SOUND:
        return True
    return are_near_keys(typed, meant)
