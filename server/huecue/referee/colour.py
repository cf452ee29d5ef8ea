"""Common colour names, in any form or disguise."""

import re
from collections.abc import Sequence, Set
from functools import cache

from huecue.referee.lexicon import Lexicon
from huecue.referee.look_alike import plain
from huecue.referee.spelling import MASK, parts, phrase, readings
from huecue.referee.typo import swaps_and_gaps, typos
from huecue.referee.vocabulary import inflected, innocence, known, runs, suspects

_MAX_JOINS = 3
# Below these lengths a slip too often makes a real word: "pinks" gives "pins", and "dimmer" would
# be a dim "merah".
_SHORTEST_MISTYPED_FORM = 7
_SHORTEST_GLUED_TYPO = 4
_STRETCHED = re.compile(r"(.)\1{2,}")


class _Colours:
    def __init__(self, language: str) -> None:
        names = known(language, "colours", "names")
        listed = names | known(language, "colours", "spellings")
        forms = _without_spaces(inflected(language, "colours", "names"))
        self._glued = forms | _without_spaces(inflected(language, "colours", "spellings"))
        self._names = Lexicon(listed | self._glued, loose=listed & self._glued)
        self._before = tuple(known(language, "colours", "before"))
        self._after = tuple(known(language, "colours", "after"))
        self.real_words = known(language, "colours", "real words")
        self._typos = _typos_of(_without_spaces(names), forms) - self.real_words - self._glued
        self._glued_typos = {typo for typo in self._typos if len(typo) >= _SHORTEST_GLUED_TYPO}

    def named_by(self, word: str) -> bool:
        return self._made_of(word, self._names)

    def mistyped_as(self, word: str) -> bool:
        if {word, _STRETCHED.sub(r"\1", word)} & self._typos:
            return True
        return self._made_of(word, self._glued_typos)

    def _made_of(self, word: str, names: Lexicon | Set[str], joins: int = _MAX_JOINS) -> bool:
        """Whether `word` is one of `names`, alone or glued wholly to colours and their modifiers.

        "Wholly" is what tells darkred from redwood.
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
        rests |= {word[cut:] for cut in range(1, len(word)) if word[:cut] in self._glued}
        return any(self._made_of(rest, names, joins - 1) for rest in rests - {word, ""})


def _without_spaces(names: frozenset[str]) -> frozenset[str]:
    return frozenset(name.replace(" ", "") for name in names)


@cache
def _typos_of(names: frozenset[str], forms: frozenset[str]) -> frozenset[str]:
    long_forms = (form for form in forms if len(form) >= _SHORTEST_MISTYPED_FORM)
    return frozenset().union(*map(typos, names), *map(swaps_and_gaps, long_forms))


_colours = cache(_Colours)


def colour_name(words: Sequence[str], language: str) -> str | None:
    """The typed word, or words, in which a colour is named."""
    colours, innocent = _colours(language), innocence(language)

    def names_colour(typed: str) -> bool:
        return any(map(colours.named_by, readings(typed)))

    words = suspects(words, innocent)
    for word in words:
        whole = plain(word)
        pieces = [part for part in parts(whole) if part != whole and not innocent(part)]
        if any(map(names_colour, (whole, *pieces))):
            return word
    # Spaces are a disguise too: "bl ue", "r e d". A long run is checked only as a whole.
    spans = runs(words) if len(words) <= _MAX_JOINS else [(0, len(words))]
    spaced = (" ".join(words[start:end]) for start, end in spans if end - start > 1)
    return next((typed for typed in spaced if names_colour(plain(typed))), None)


def mistyped_colour(words: Sequence[str], language: str) -> str | None:
    """The typed word that looks like a colour name cut short or mistyped, and is no real word."""
    colours, innocent = _colours(language), innocence(language)

    def is_real(typed: str) -> bool:
        return innocent(typed) or phrase(typed) in colours.real_words

    for word in suspects(words, is_real):
        if any(map(colours.mistyped_as, suspects(phrase(word).split(), is_real))):
            return word
    return None
