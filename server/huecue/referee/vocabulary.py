"""What the referee knows in a room: every language's words, and the local ones of the room's."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from huecue.referee.spelling import phrase
from huecue.referee.word_list import LONGEST_PHRASE, Entry, WordList, languages, word_list


@cache
def known(language: str | None, name: str, section: str) -> frozenset[str]:
    """One section of one list, for a room in `language`, or for no room in particular."""
    return frozenset(entry.text for _, entry in _entries(language, name, section))


def inflected(language: str | None, name: str, section: str) -> frozenset[str]:
    """The section's words in all their forms, but for those marked (exact)."""
    entries = _entries(language, name, section)
    return frozenset().union(*(its.forms(entry.text) for its, entry in entries if not entry.exact))


def every_form(language: str | None, name: str, section: str) -> frozenset[str]:
    return known(language, name, section) | inflected(language, name, section)


def _entries(language: str | None, name: str, section: str) -> Iterator[tuple[WordList, Entry]]:
    for code in languages():
        words = word_list(code, name)
        for entry in words.entries(section, local=code == language):
            yield words, entry


def any_of(words: Iterable[str]) -> str:
    """A regular expression for the longest of `words` that fits. With no words it never matches."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


def runs(words: Sequence[str]) -> list[tuple[int, int]]:
    """The start and end of each run of words that could be a listed phrase, longest first."""
    return [
        (start, start + length)
        for length in range(min(len(words), LONGEST_PHRASE), 0, -1)
        for start in range(len(words) - length + 1)
    ]


def innocence(language: str | None, *, of_name: bool = False) -> Callable[[str], bool]:
    """A test for the words and phrases that only look as if they broke a rule."""
    words, names = known(language, "innocent", "words"), known(language, "innocent", "names")
    if of_name:
        words |= names | known(language, "innocent", "players")

    def innocent(typed: str) -> bool:
        said = phrase(typed)
        return said in words or (said in names and typed.istitle())

    return innocent


def suspects(words: Sequence[str], innocent: Callable[[str], bool]) -> list[str]:
    """`words` without the innocent ones."""
    cleared = {
        index
        for start, end in runs(words)
        if innocent(" ".join(words[start:end]))
        for index in range(start, end)
    }
    return [word for index, word in enumerate(words) if index not in cleared]
