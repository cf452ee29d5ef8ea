"""Cues that only the people in the room can judge, such as shades and things in sight."""

from collections.abc import Sequence
from functools import cache

from huecue.referee.disguise import normalised, undisguised
from huecue.referee.fuzzy_set import FuzzySet
from huecue.referee.listed import (
    Spoken,
    every_form,
    innocence_test,
    listed_words,
    phrase_spans,
    without_innocent,
)
from huecue.referee.look_alike import to_latin
from huecue.referee.word_list import languages, word_list


def find_shade_comparison(words: Sequence[str], spoken: Spoken) -> str | None:
    """The words that compare the target with a pawn that is already down: "lighter", "too dark"."""
    return _find_listed(words, _shades(spoken), spoken)


def find_thing_in_room(words: Sequence[str], spoken: Spoken) -> str | None:
    return _find_listed(words, _forms(spoken, "room", "things"), spoken)


def find_ambiguous_colour(words: Sequence[str], spoken: Spoken) -> str | None:
    """A word that is a common colour to some, and a thing to all: "café" is brown in Mexico."""
    return _find_listed(words, _forms(spoken, "colours", "ambiguous"), spoken)


def _find_listed(words: Sequence[str], listed: FuzzySet, spoken: Spoken) -> str | None:
    words = without_innocent(words, innocence_test(spoken))
    typed = (" ".join(words[start:end]) for start, end in phrase_spans(words))
    return next((each for each in typed if any(word in listed for word in _spellings(each))), None)


def _spellings(typed: str) -> tuple[str, ...]:
    """Disguises are looked for only in single words."""
    if " " in typed:
        return (normalised(typed),)
    return (normalised(typed), *undisguised(to_latin(typed)))


@cache
def _shades(spoken: Spoken) -> FuzzySet:
    """Only the writer's own degrees go with another language's tones: "tan" is Spanish for "so"."""
    tones = listed_words(spoken, "shades", "tones")
    degrees = listed_words(spoken, "shades", "degrees")
    graded = [
        (degree, tone)
        for code in languages()
        for degree in degrees & _own_shades(code, "degrees")
        for tone in (tones if code in spoken[:1] else tones & _own_shades(code, "tones"))
    ]
    phrases = {" ".join(order) for pair in graded for order in (pair, pair[::-1])}
    return FuzzySet(listed_words(spoken, "shades", "comparisons") | phrases)


def _own_shades(language: str, section: str) -> set[str]:
    return {entry.text for entry in word_list(language, "shades").sections.get(section, ())}


@cache
def _forms(spoken: Spoken, name: str, section: str) -> FuzzySet:
    return FuzzySet(every_form(spoken, name, section))
