"""A set of words that also matches them when they are stretched ("bluuue") or masked ("bl*e")."""

import re
from collections.abc import Container, Iterable
from itertools import groupby

from huecue.referee.disguise import MASK

_REPEATED = re.compile(r"(.)(?=\1)")
_TRIPLED = re.compile(r"(.)\1\1")
_LONGEST_SHORT_WORD = 3


class FuzzySet:
    """A set of words and phrases. A phrase also matches with its spaces left out.

    A tripled letter always counts as stretching, and so does a doubled last letter, except in a
    short word. Doubling any other letter often makes a different word (raped, rapped), so that
    counts only for the words in `any_doubling`.
    """

    def __init__(self, words: Iterable[str], *, any_doubling: Container[str] = ()) -> None:
        self._any_doubling = any_doubling
        self._words = {form for word in words for form in (word, word.replace(" ", ""))}
        self._by_unrepeated_letters: dict[str, list[str]] = {}
        self._by_initial_and_length: dict[tuple[str, int], list[str]] = {}
        for word in self._words:
            self._by_unrepeated_letters.setdefault(_REPEATED.sub("", word), []).append(word)
            self._by_initial_and_length.setdefault((word[0], len(word)), []).append(word)

    def __contains__(self, typed: str) -> bool:
        if typed in self._words:
            return True
        if MASK in typed:
            return any(
                all(sign in (MASK, letter) for sign, letter in zip(typed, word, strict=True))
                for word in self._by_initial_and_length.get((typed[0], len(typed)), ())
            )
        alike = self._by_unrepeated_letters.get(_REPEATED.sub("", typed), ())
        return any(self._is_stretched(typed, word) for word in alike)

    def _is_stretched(self, typed: str, word: str) -> bool:
        if typed == word + word[-1] and len(word) > _LONGEST_SHORT_WORD:
            return True
        if word not in self._any_doubling and not _TRIPLED.search(typed):
            return False
        lengths = zip(_run_lengths(typed), _run_lengths(word), strict=True)
        return all(in_typed >= in_word for in_typed, in_word in lengths)


def _run_lengths(word: str) -> list[int]:
    return [len(list(run)) for _, run in groupby(word)]
