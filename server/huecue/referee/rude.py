"""The family filter. It reads a word the same in any case, and lets Scunthorpe and peacock pass."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby

from huecue.game.cell import CELLS
from huecue.referee.lexicon import Lexicon
from huecue.referee.look_alike import plain
from huecue.referee.spelling import MASK, parts, phrase, readings
from huecue.referee.vocabulary import any_of, every_form, innocence, known, runs, suspects

_MIDDLE_FINGER = "\U0001f595"
# Anything shorter is too near to an innocent face or monogram: T_T.
_MASKED_FROM = 4
_MAX_JOINS = 3


class _Filter:
    def __init__(self, language: str | None) -> None:
        words = every_form(language, "rude", "words")
        if language is None:
            words |= every_form(None, "rude", "insults")
        stems = known(language, "rude", "anywhere")
        self.stems = Lexicon(stems)
        self.words = Lexicon(words | stems)
        self._companions = known(language, "rude", "companions")
        self._fragments = re.compile(any_of(known(language, "innocent", "fragments")))
        # One more letter makes another word, not a second one: swank, Nanjing.
        edges = any_of(known(language, "rude", "edges") & words)
        at_an_edge = [f"^(?:{edges})..", f"..(?:{edges})s?$"]
        self._inside = re.compile("|".join([*map(_stretchable, sorted(stems)), *at_an_edge]))

    def catches(self, typed: str) -> bool:
        if typed.upper() in CELLS:
            return False  # read as letters, N16 would be a slur
        return any(
            self._is_rude(reading)
            for reading in readings(typed)
            if MASK not in reading or len(reading) >= _MASKED_FROM
        )

    def _is_rude(self, word: str) -> bool:
        if word in self.words:
            return True
        # A fragment is blanked and not cut out, so that no new edge appears.
        word = self._fragments.sub("--", word)
        return any(core in self.words or self._inside.search(core) for core in self._cores(word))

    def _cores(self, word: str) -> set[str]:
        """`word`, and what is left of it as companions are taken off its ends."""
        found = latest = {word}
        for _ in range(_MAX_JOINS):
            halves = [(core[:at], core[at:]) for core in latest for at in range(1, len(core))]
            pairs = (order for pair in halves for order in (pair, pair[::-1]))
            latest = {rest for end, rest in pairs if end in self._companions} - found
            found = found | latest
        return found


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
    yield from kept


def _spelled_out(words: Sequence[str]) -> Iterator[str]:
    """Each run of one- and two-letter words, joined: "s h i t"."""
    for short, run in groupby(words, key=lambda word: len(word.rstrip(".")) <= 2):
        letters = list(run)
        if short and len(letters) > 1:
            yield "".join(letters)
