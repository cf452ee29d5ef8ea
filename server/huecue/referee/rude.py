"""The family filter. It ignores letter case, and lets words such as Scunthorpe and peacock pass."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from huecue.game.cell import CELLS
from huecue.referee.disguise import MASK, normalised, split_at_punctuation, undisguised
from huecue.referee.fuzzy_set import FuzzySet
from huecue.referee.innocent import IsInnocent, innocence_test, without_innocent
from huecue.referee.listed import any_of, every_form, listed_words, phrase_spans
from huecue.referee.look_alike import to_latin

_MIDDLE_FINGER = "\U0001f595"
# A shorter masked word is more likely an emoticon or a monogram: T_T.
_SHORTEST_MASKED = 4
_MAX_JOINS = 3


class _Filter:
    def __init__(self, language: str | None) -> None:
        words = every_form(language, "rude", "words")
        if language is None:
            words |= every_form(None, "rude", "insults")
        stems = listed_words(language, "rude", "anywhere")
        self.stems = FuzzySet(stems)
        self.words = FuzzySet(words | stems)
        self._companions = listed_words(language, "rude", "companions")
        self._fragments = re.compile(any_of(listed_words(language, "innocent", "fragments")))
        # A rude word at an edge needs two more letters beside it. With only one, the whole is
        # usually an unrelated word: swank, Nanjing.
        edges = any_of(listed_words(language, "rude", "edges") & words)
        at_an_edge = [f"^(?:{edges})..", f"..(?:{edges})s?$"]
        self._inside = re.compile("|".join([*map(_stretchable, sorted(stems)), *at_an_edge]))

    def catches(self, typed: str) -> bool:
        if typed.upper() in CELLS:
            return False  # read as letters, N16 would be a slur
        return any(
            self._is_rude(spelling)
            for spelling in undisguised(typed)
            if MASK not in spelling or len(spelling) >= _SHORTEST_MASKED
        )

    def _is_rude(self, word: str) -> bool:
        if word in self.words:
            return True
        # Blank out innocent fragments. Cutting them out could move a rude word to an edge.
        word = self._fragments.sub("--", word)
        return any(core in self.words or self._inside.search(core) for core in self._cores(word))

    def _cores(self, word: str) -> set[str]:
        """`word`, and what is left as companions, such as "big", are taken off its ends."""
        found = latest = {word}
        for _ in range(_MAX_JOINS):
            halves = [(core[:at], core[at:]) for core in latest for at in range(1, len(core))]
            pairs = (order for pair in halves for order in (pair, pair[::-1]))
            latest = {rest for end, rest in pairs if end in self._companions} - found
            found = found | latest
        return found


_filter = cache(_Filter)


def _stretchable(stem: str) -> str:
    """A regular expression that matches the stem with any of its letters repeated."""
    letters = groupby(stem.replace(" ", ""))
    return "".join(f"{re.escape(letter)}{{{len(list(run))},}}" for letter, run in letters)


def is_rude_cue(words: Sequence[str], language: str) -> bool:
    return _is_rude(words, _filter(language), innocence_test(language))


def is_rude_name(name: str) -> bool:
    if _MIDDLE_FINGER in name:
        return True
    is_innocent = innocence_test(None, for_player_name=True)
    return _is_rude(to_latin(name).split(), _filter(None), is_innocent)


def _is_rude(typed: Sequence[str], rude: _Filter, is_innocent: IsInnocent) -> bool:
    # Phrases come first, because each word of "big dick" is innocent alone.
    lower = normalised(" ".join(typed)).split()
    phrases = (" ".join(lower[start:end]) for start, end in phrase_spans(lower) if end > start + 1)
    if any(phrase in rude.words for phrase in phrases):
        return True
    words = [to_latin(word) for word in without_innocent(typed, is_innocent)]
    pieces = {piece for word in words for piece in _pieces(word, is_innocent)}
    if any(map(rude.catches, pieces)) or any(map(rude.catches, _spelled_out(words))):
        return True
    # Longer words are joined only to look for the unmistakable stems, so that "Ana L." can play.
    joined = undisguised(to_latin(" ".join(typed))) if len(typed) > 1 else ()
    return any(spelling in rude.stems for spelling in joined)


def _pieces(word: str, is_innocent: IsInnocent) -> Iterator[str]:
    """The parts of a word that are not innocent, and the whole unless a long part is innocent."""
    split = split_at_punctuation(word)
    kept = without_innocent(split, is_innocent)
    if len(kept) == len(split) or all(len(part) <= 2 for part in split):
        yield word
    yield from kept


def _spelled_out(words: Sequence[str]) -> Iterator[str]:
    """Each run of one- and two-letter words, joined: "s h i t"."""
    for short, run in groupby(words, key=lambda word: len(word.rstrip(".")) <= 2):
        letters = list(run)
        if short and len(letters) > 1:
            yield "".join(letters)
