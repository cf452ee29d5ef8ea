"""The family filter. It ignores letter case, and lets words such as Scunthorpe and peacock pass."""

import re
from collections.abc import Iterator, Sequence, Set
from functools import cache
from itertools import groupby

from huecue.game.cell import CELLS
from huecue.language.spelling import spellings
from huecue.referee.disguise import MASK, normalised, split_at_punctuation, undisguised
from huecue.referee.fuzzy_set import FuzzySet
from huecue.referee.listed import (
    IsInnocent,
    Spoken,
    any_of,
    every_form,
    innocence_test,
    listed_words,
    phrase_spans,
    spoken_languages,
    without_innocent,
)
from huecue.referee.look_alike import to_latin, without_own_letters
from huecue.referee.word_list import languages, word_list

MIDDLE_FINGER = "\U0001f595"
# A shorter masked word is more likely an emoticon or a monogram: T_T.
_SHORTEST_MASKED = 4
_MAX_JOINS = 3
# Less than this beside a rude word is often chance, as in "cumin" and "Onassis".
_SHORTEST_PHRASE, _FEWEST_LETTERS_BESIDE = 9, 4


class _Phrases:
    """Phrases of one language, typed in one run: a rude word among its companions and links."""

    def __init__(self, language: str, words: Set[str], pieces: Set[str]) -> None:
        own = _forms_listed_in(language)
        self._words = {word.replace(" ", "") for word in words & own}
        self._pieces = pieces & _listed_in(language)
        self._longest = max(map(len, self._pieces), default=0)

    def spell(self, run: str) -> bool:
        if len(run) < _SHORTEST_PHRASE:
            return False
        ends = self._lengths(run, backwards=True)
        return any(
            start + end >= _FEWEST_LETTERS_BESIDE and run[start : len(run) - end] in self._words
            for start in self._lengths(run)
            for end in ends
        )

    def _lengths(self, run: str, *, backwards: bool = False) -> set[int]:
        """How much of the run's start, or its end, can be made of pieces."""
        found = {0}
        for done in range(len(run)):
            for more in range(1, min(self._longest + 1, len(run) - done)) if done in found else ():
                at = len(run) - done - more if backwards else done
                is_last_letter = at == len(run) - 1  # which ends no phrase, but does end Takeshita
                if run[at : at + more] in self._pieces and not is_last_letter:
                    found.add(done + more)
        return found


class _Filter:
    def __init__(self, spoken: Spoken, *, for_player_name: bool = False) -> None:
        words = every_form(spoken, "rude", "words")
        if for_player_name:
            words |= every_form(spoken, "rude", "insults")
        # A local word is short and turns up by chance, so it counts only alone: Urano, penembak.
        alone = every_form(spoken, "rude", "words") - every_form((), "rude", "words")
        stems = listed_words(spoken, "rude", "anywhere")
        self.stems = FuzzySet(stems)
        self.words = FuzzySet(words | stems)
        self._gluable = FuzzySet((words - alone) | stems)
        self._companions = listed_words(spoken, "rude", "companions")
        companions = self._companions | listed_words(spoken, "rude", "links")
        self._phrases = [_Phrases(code, words | stems, companions) for code in languages()]
        self._fragments = re.compile(any_of(listed_words(spoken, "innocent", "fragments")))
        # A rude word at an edge needs two more letters beside it. With only one, the whole is
        # usually an unrelated word: swank, Nanjing.
        edges = any_of(listed_words(spoken, "rude", "edges") & words)
        at_an_edge = [f"^(?:{edges})..", f"..(?:{edges})s?$"]
        self._inside = re.compile("|".join([*map(_stretchable, sorted(stems)), *at_an_edge]))

    def catches(self, typed: str) -> bool:
        if self._catches_as_spelt(typed):
            return True
        # An ñ disguises an English word, but in a Spanish word it is a letter of its own.
        plain = without_own_letters(typed)
        if plain == typed or normalised(plain) in _rude_only_as_spelt():
            return False
        return self._catches_as_spelt(plain)

    def _catches_as_spelt(self, typed: str) -> bool:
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
        if not self._fragments.match(word) and any(each.spell(word) for each in self._phrases):
            return True
        # Blank out innocent fragments. Cutting them out could move a rude word to an edge.
        word = self._fragments.sub("--", word)
        return any(core in self._gluable or self._inside.search(core) for core in self._cores(word))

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


@cache
def _rude_only_as_spelt() -> frozenset[str]:
    """The rude words of the languages that have letters of their own."""
    codes = (code for code, spelling in spellings().items() if spelling.letters)
    return frozenset().union(*map(_forms_listed_in, codes))


@cache
def _forms_listed_in(language: str) -> frozenset[str]:
    return frozenset().union(*map(word_list(language, "rude").forms, _listed_in(language)))


def _listed_in(language: str) -> set[str]:
    sections = word_list(language, "rude").sections.values()
    return {entry.text for entries in sections for entry in entries}


def _stretchable(stem: str) -> str:
    """A regular expression that matches the stem with any of its letters repeated."""
    letters = groupby(stem.replace(" ", ""))
    return "".join(f"{re.escape(letter)}{{{len(list(run))},}}" for letter, run in letters)


def is_rude_cue(words: Sequence[str], language: str, other_languages: Sequence[str] = ()) -> bool:
    spoken = spoken_languages(language, *other_languages)
    return _is_rude(words, _filter(spoken), innocence_test(spoken))


def is_rude_name(name: str, languages: Sequence[str] = ()) -> bool:
    if MIDDLE_FINGER in name:
        return True
    spoken = spoken_languages(*languages)
    rude = _filter(spoken, for_player_name=True)
    return _is_rude(to_latin(name).split(), rude, innocence_test(spoken, for_player_name=True))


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
