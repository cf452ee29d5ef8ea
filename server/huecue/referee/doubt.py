"""Cues that only the people in the room can judge: shades, things in sight, and repeats."""

from collections.abc import Iterable, Sequence
from functools import cache

from huecue.referee.disguise import normalised, undisguised
from huecue.referee.fuzzy_set import FuzzySet
from huecue.referee.innocent import innocence_test, without_innocent
from huecue.referee.listed import every_form, listed_words, phrase_spans
from huecue.referee.look_alike import to_latin


def find_shade_comparison(words: Sequence[str], language: str) -> str | None:
    """The words that compare the target with a pawn that is already down: "lighter", "too dark"."""
    return _find_listed(words, _shades(language), language)


def find_thing_in_room(words: Sequence[str], language: str) -> str | None:
    return _find_listed(words, _things(language), language)


def is_repeat(cue: str, earlier: Iterable[str]) -> bool:
    """Whether the cue was given before, apart from case, accents, spaces and punctuation."""
    return _letters(cue) in map(_letters, earlier)


def _letters(cue: str) -> str:
    return normalised(cue).replace(" ", "")


def _find_listed(words: Sequence[str], listed: FuzzySet, language: str) -> str | None:
    words = without_innocent(words, innocence_test(language))
    typed = (" ".join(words[start:end]) for start, end in phrase_spans(words))
    return next((each for each in typed if any(word in listed for word in _spellings(each))), None)


def _spellings(typed: str) -> tuple[str, ...]:
    """Disguises are looked for only in single words."""
    if " " in typed:
        return (normalised(typed),)
    return (normalised(typed), *undisguised(to_latin(typed)))


@cache
def _shades(language: str) -> FuzzySet:
    tones, degrees = (
        listed_words(language, "shades", "tones"),
        listed_words(language, "shades", "degrees"),
    )
    graded = [(degree, tone) for degree in degrees for tone in tones]
    phrases = {" ".join(order) for pair in graded for order in (pair, pair[::-1])}
    return FuzzySet(listed_words(language, "shades", "comparisons") | phrases)


@cache
def _things(language: str) -> FuzzySet:
    return FuzzySet(every_form(language, "room", "things"))
