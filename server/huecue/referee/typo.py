"""The ways in which a word gets mistyped or cut short."""

from collections.abc import Iterator
from string import ascii_lowercase

from huecue.language.keyboard import are_near_keys

_VOWELS = "aeiouy"
_SHORTEST_TYPO = 3
# From this length, any wrong letter counts as a typo. A shorter word is one letter away from many
# real words, so only a neighbouring key or another vowel counts.
_ANY_LETTER_FROM = 6


def typos(word: str) -> set[str]:
    """`word` cut short, without its vowels, or with one letter mistyped."""
    clipped = (word[:length] for length in range(len(word)))
    consonants = word[0] + "".join(letter for letter in word[1:] if letter not in "aeiou")
    found = {*clipped, consonants, *swaps_and_omissions(word), *_wrong_letters(word)}
    return {typo for typo in found if len(typo) >= _SHORTEST_TYPO} - {word}


def swaps_and_omissions(word: str) -> Iterator[str]:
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
