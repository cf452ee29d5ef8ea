"""A set of words that also knows them stretched or masked."""

import re
from collections.abc import Container, Iterable
from itertools import groupby

from huecue.referee.spelling import MASK

_REPEATED = re.compile(r"(.)(?=\1)")
_TRIPLED = re.compile(r"(.)\1\1")
_SHORT = 3


class Lexicon:
    """Words and phrases. A phrase is also found with its spaces left out.

    A tripled letter is always a stretch, and so is a doubled last letter in all but short words.
    Other doubling often makes a new word (raped, rapped), so it counts only for the `loose` ones.
    """

    def __init__(self, words: Iterable[str], *, loose: Container[str] = ()) -> None:
        self._loose = loose
        self._words = {form for word in words for form in (word, word.replace(" ", ""))}
        self._squeezed: dict[str, list[str]] = {}
        self._by_outline: dict[tuple[str, int], list[str]] = {}
        for word in self._words:
            self._squeezed.setdefault(_REPEATED.sub("", word), []).append(word)
            self._by_outline.setdefault((word[0], len(word)), []).append(word)

    def __contains__(self, typed: str) -> bool:
        if typed in self._words:
            return True
        if MASK in typed:
            return any(
                all(sign in (MASK, letter) for sign, letter in zip(typed, word, strict=True))
                for word in self._by_outline.get((typed[0], len(typed)), ())
            )
        alike = self._squeezed.get(_REPEATED.sub("", typed), ())
        return any(self._stretches(typed, word) for word in alike)

    def _stretches(self, typed: str, word: str) -> bool:
        if typed == word + word[-1] and len(word) > _SHORT:
            return True
        if word not in self._loose and not _TRIPLED.search(typed):
            return False
        return all(long >= short for long, short in zip(_runs(typed), _runs(word), strict=True))


def _runs(word: str) -> list[int]:
    return [len(list(run)) for _, run in groupby(word)]
