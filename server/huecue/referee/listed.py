"""The listed words that apply to a cue or a name.

These are the words of every language, because a table often knows more languages than it has
chosen. Two things keep the languages from tripping over each other. A word that is marked `(local)`
applies only if its language is spoken. And a word that a spoken language lists as `[ordinary]` is
read in that language, and not as what another language's list makes of it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from huecue.referee.disguise import normalised
from huecue.referee.word_list import LONGEST_PHRASE, Entry, WordList, languages, word_list

Spoken = tuple[str, ...]  # the codes of languages: the writer's own first, and then the room's
IsInnocent = Callable[[str], bool]


def spoken_languages(*codes: str) -> Spoken:
    """The codes that have word lists, each once, so that the caches which they key stay small."""
    return tuple(code for code in dict.fromkeys(codes) if code in languages())


@cache
def listed_words(spoken: Spoken, name: str, section: str) -> frozenset[str]:
    """The words under the heading `section` in the files called `name`, as they are listed."""
    return _words(spoken, name, section, lambda _, entry: (entry.text,))


def inflected_words(spoken: Spoken, name: str, section: str) -> frozenset[str]:
    """The section's words in all their forms, leaving out the words marked `(exact)`."""
    return _words(
        spoken, name, section, lambda source, entry: () if entry.exact else source.forms(entry.text)
    )


def every_form(spoken: Spoken, name: str, section: str) -> frozenset[str]:
    return listed_words(spoken, name, section) | inflected_words(spoken, name, section)


@cache
def ordinary_words(spoken: Spoken) -> frozenset[str]:
    """The words of these languages that are on another language's lists by chance."""
    lists = (word_list(code, "innocent") for code in spoken)
    return frozenset(entry.text for each in lists for entry in each.sections.get("ordinary", ()))


def _words(
    spoken: Spoken, name: str, section: str, forms: Callable[[WordList, Entry], Iterable[str]]
) -> frozenset[str]:
    return frozenset(
        form
        for source, entry, overruled in _entries(spoken, name, section)
        for form in forms(source, entry)
        if form not in overruled
    )


def _entries(
    spoken: Spoken, name: str, section: str
) -> Iterator[tuple[WordList, Entry, frozenset[str]]]:
    """Each entry that applies, with its list and the words that are read in another language."""
    for code in languages():
        source = word_list(code, name)
        for entry in source.sections.get(section, ()):
            if code in spoken or not entry.local:
                yield source, entry, ordinary_words(_read_first(spoken, code, name, entry))


def _read_first(spoken: Spoken, code: str, name: str, entry: Entry) -> Spoken:
    """The languages whose ordinary words overrule this entry of the language `code`."""
    if name == "board":
        return ()  # "col" is a cabbage only by itself, and not in "col 12": place.py sees to that
    if code not in spoken:
        return spoken
    # Whatever a Spanish writer meant by "hijo" or "rape", an Indonesian room reads a colour and an
    # English one a rude word.
    if name in ("colours", "rude") and not entry.local:
        return ()
    return spoken[: spoken.index(code)]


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


@cache
def innocence_test(spoken: Spoken, *, for_player_name: bool = False) -> IsInnocent:
    """A test for the words and phrases that only look as if they broke a rule, such as R2-D2."""
    words = listed_words(spoken, "innocent", "words")
    names = listed_words(spoken, "innocent", "names")
    if for_player_name:
        words |= names | listed_words(spoken, "innocent", "players")

    def is_innocent(typed: str) -> bool:
        text = normalised(typed)
        return text in words or (text in names and typed.istitle())

    return is_innocent


def without_innocent(words: Sequence[str], is_innocent: IsInnocent) -> list[str]:
    """The words that are neither innocent themselves nor part of an innocent phrase."""
    cleared = {
        index
        for start, end in phrase_spans(words)
        if is_innocent(" ".join(words[start:end]))
        for index in range(start, end)
    }
    return [word for index, word in enumerate(words) if index not in cleared]
