"""The listed words that apply in a room.

These are the words of every language, except that a word marked `(local)` applies only in rooms of
its own language. With `language=None`, as for a player's name, no local word applies.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from huecue.referee.word_list import LONGEST_PHRASE, Entry, WordList, languages, word_list


@cache
def listed_words(language: str | None, name: str, section: str) -> frozenset[str]:
    """The words under the heading `section` in the files called `name`, as they are listed."""
    return frozenset(entry.text for _, entry in _entries(language, name, section))


def inflected_words(language: str | None, name: str, section: str) -> frozenset[str]:
    """The section's words in all their forms, leaving out the words marked `(exact)`."""
    return frozenset(
        form
        for source, entry in _entries(language, name, section)
        if not entry.exact
        for form in source.forms(entry.text)
    )


def every_form(language: str | None, name: str, section: str) -> frozenset[str]:
    return listed_words(language, name, section) | inflected_words(language, name, section)


def _entries(language: str | None, name: str, section: str) -> Iterator[tuple[WordList, Entry]]:
    for code in languages():
        source = word_list(code, name)
        for entry in source.sections.get(section, ()):
            if code == language or not entry.local:
                yield source, entry


def any_of(words: Iterable[str]) -> str:
    """A regular expression that matches the longest of `words`. With no words it never matches."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


def phrase_spans(words: Sequence[str]) -> list[tuple[int, int]]:
    """The start and end of each run of words that could be a listed phrase, longest first."""
    return [
        (start, start + length)
        for length in range(min(len(words), LONGEST_PHRASE), 0, -1)
        for start in range(len(words) - length + 1)
    ]
