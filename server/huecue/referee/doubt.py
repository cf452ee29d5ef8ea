"""Cues that only the people in the room can judge: shades, things in sight, and repeats."""

from collections.abc import Iterable, Sequence
from functools import cache

from huecue.referee.lexicon import Lexicon
from huecue.referee.look_alike import plain
from huecue.referee.spelling import phrase, readings
from huecue.referee.vocabulary import every_form, innocence, known, runs, suspects


def shade(words: Sequence[str], language: str) -> str | None:
    """The words that steer from a pawn by comparing: "lighter", "too dark"."""
    return _listed(words, _shades(language), language)


def thing_in_room(words: Sequence[str], language: str) -> str | None:
    return _listed(words, _things(language), language)


def is_repeat(cue: str, earlier: Iterable[str]) -> bool:
    said = _letters(cue)
    return any(_letters(old) == said for old in earlier)


def _letters(cue: str) -> str:
    return phrase(cue).replace(" ", "")


def _listed(words: Sequence[str], lexicon: Lexicon, language: str) -> str | None:
    words = suspects(words, innocence(language))
    typed = (" ".join(words[start:end]) for start, end in runs(words))
    return next((each for each in typed if any(said in lexicon for said in _said(each))), None)


def _said(typed: str) -> tuple[str, ...]:
    return (phrase(typed),) if " " in typed else (phrase(typed), *readings(plain(typed)))


@cache
def _shades(language: str) -> Lexicon:
    tones, degrees = known(language, "shades", "tones"), known(language, "shades", "degrees")
    graded = [(degree, tone) for degree in degrees for tone in tones]
    phrases = {" ".join(order) for pair in graded for order in (pair, pair[::-1])}
    return Lexicon(known(language, "shades", "comparisons") | phrases)


@cache
def _things(language: str) -> Lexicon:
    return Lexicon(every_form(language, "room", "things"))
