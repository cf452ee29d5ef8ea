"""The family filter. It looks for whole words, so that Scunthorpe and peacock pass."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby

from huecue.referee.lexicon import Lexicon
from huecue.referee.look_alike import plain
from huecue.referee.spelling import MASK, parts, phrase, readings
from huecue.referee.vocabulary import every_form, innocence, known, runs, suspects

_MIDDLE_FINGER = "\U0001f595"
_CAPITALISED = re.compile(r"[A-Z][a-z]{2,}")
# Anything shorter is too near to an innocent face or monogram: T_T.
_MASKED_FROM = 4


class _Filter:
    def __init__(self, language: str | None) -> None:
        words = every_form(language, "rude", "words")
        if language is None:
            words |= every_form(None, "rude", "insults")
        stems = known(language, "rude", "anywhere")
        self.stems = Lexicon(stems)
        self.words = Lexicon(words | stems)
        self._inside = re.compile("|".join(map(_stretchable, sorted(stems))) or "(?!)")

    def catches(self, typed: str) -> bool:
        return any(
            reading in self.words or self._inside.search(reading)
            for reading in readings(typed)
            if MASK not in reading or len(reading) >= _MASKED_FROM
        )


_filter = cache(_Filter)


def _stretchable(stem: str) -> str:
    letters = groupby(stem.replace(" ", ""))
    return "".join(f"{re.escape(letter)}{{{len(list(run))},}}" for letter, run in letters)


def is_rude_cue(words: Sequence[str], language: str) -> bool:
    return _is_rude(words, _filter(language), innocence(language))


def is_rude_name(name: str) -> bool:
    if _MIDDLE_FINGER in name:
        return True
    return _is_rude(plain(name).split(), _filter(None), innocence(None, of_name=True))


def _is_rude(typed: Sequence[str], rude: _Filter, innocent: Callable[[str], bool]) -> bool:
    # Phrases come first, because each word of "big dick" is innocent alone.
    said = phrase(" ".join(typed)).split()
    if any(" ".join(said[start:end]) in rude.words for start, end in runs(said) if end > start + 1):
        return True
    words = [plain(word) for word in suspects(typed, innocent)]
    pieces = {piece for word in words for piece in _pieces(word, innocent)}
    if any(map(rude.catches, pieces)) or any(map(rude.catches, _spelled_out(words))):
        return True
    # Longer pieces are joined only into the worst words, or Ana L. could not play.
    joined = readings(plain(" ".join(typed))) if len(typed) > 1 else ()
    return any(reading in rude.stems for reading in joined)


def _pieces(word: str, innocent: Callable[[str], bool]) -> Iterator[str]:
    split = parts(word)
    kept = suspects(split, innocent)
    if len(kept) == len(split) or all(len(part) <= 2 for part in split):
        yield word
    for part in kept:
        yield part
        capitalised = _CAPITALISED.findall(part)
        if len(capitalised) > 1:
            yield from suspects(capitalised, innocent)


def _spelled_out(words: Sequence[str]) -> Iterator[str]:
    """Each run of one- and two-letter words, joined: "s h i t"."""
    for short, run in groupby(words, key=lambda word: len(word.rstrip(".")) <= 2):
        letters = list(run)
        if short and len(letters) > 1:
            yield "".join(letters)
