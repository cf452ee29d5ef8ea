"""The ways in which a word gets mistyped or cut short."""

from collections.abc import Iterator
from string import ascii_lowercase

_VOWELS = "aeiouy"
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (y, x + y / 2) for y, row in enumerate(_KEY_ROWS) for x, key in enumerate(row)}
_SHORTEST_TYPO = 3
# A shorter word is one letter away from many real ones, so only its likely slips count.
_ANY_LETTER_FROM = 6


def typos(word: str) -> set[str]:
    """`word` cut short, without its vowels, or with one slip of a finger."""
    clipped = (word[:length] for length in range(len(word)))
    consonants = word[0] + "".join(letter for letter in word[1:] if letter not in "aeiou")
    found = {*clipped, consonants, *swaps_and_gaps(word), *_wrong_letters(word)}
    return {typo for typo in found if len(typo) >= _SHORTEST_TYPO} - {word}


def swaps_and_gaps(word: str) -> Iterator[str]:
    """`word` with one letter left out, or with two letters in each other's place."""
    for at, letter in enumerate(word):
        yield word[:at] + word[at + 1 :]
        if at:
            yield word[: at - 1] + letter + word[at - 1] + word[at + 1 :]


def are_near_keys(one: str, other: str) -> bool:
    """Whether two letters touch on a QWERTY keyboard, or are the same."""
    if one not in _KEYS or other not in _KEYS:
        return False
    return all(abs(a - b) <= 1 for a, b in zip(_KEYS[one], _KEYS[other], strict=True))


def _wrong_letters(word: str) -> Iterator[str]:
    for at, meant in enumerate(word):
        start, rest = word[:at], word[at + 1 :]
        for typed in ascii_lowercase:
            if len(word) >= _ANY_LETTER_FROM or are_near_keys(typed, meant):
                yield from (start + hit + rest for hit in (typed, typed + meant, meant + typed))
            elif typed in _VOWELS and meant in _VOWELS:
                yield start + typed + rest
