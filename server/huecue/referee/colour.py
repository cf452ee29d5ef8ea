"""Common colour names, in any form or disguise."""

from collections.abc import Sequence
from functools import cache

from huecue.referee.lexicon import Lexicon
from huecue.referee.look_alike import plain
from huecue.referee.spelling import MASK, parts, readings
from huecue.referee.vocabulary import inflected, innocence, known, runs, suspects

_MAX_JOINS = 3


class _Colours:
    def __init__(self, language: str) -> None:
        listed = known(language, "colours", "names")
        self._glued = {name.replace(" ", "") for name in inflected(language, "colours", "names")}
        self._names = Lexicon(listed | self._glued, loose=listed & self._glued)
        self._before = tuple(known(language, "colours", "before"))
        self._after = tuple(known(language, "colours", "after"))

    def named_by(self, word: str, joins: int = _MAX_JOINS) -> bool:
        """Whether `word` is a colour, or is glued wholly from colours and their modifiers.

        "Wholly" is what tells darkred from redwood.
        """
        if word in self._names:
            return True
        if not joins or MASK in word:
            return False
        rests = set()
        if word.startswith(self._before):
            rests |= {word.removeprefix(modifier) for modifier in self._before}
        if word.endswith(self._after):
            rests |= {word.removesuffix(modifier) for modifier in self._after}
        rests |= {word[cut:] for cut in range(1, len(word)) if word[:cut] in self._glued}
        return any(self.named_by(rest, joins - 1) for rest in rests - {word, ""})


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
