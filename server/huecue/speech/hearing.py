"""Choosing between what Whisper hears in the giver's language and in the room's."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

# Both are on the scale of `Hearing.score`. docs/reference/speech.md says how they were chosen.
SURE = -0.3
CLEARLY_BETTER = 0.2


class Hearing(NamedTuple):
    text: str
    score: float  # the mean logarithm of its tokens' probabilities, so 0 is certainty


def likeliest(languages: Sequence[str], hear: Callable[[str], Hearing]) -> str:
    """What is heard in the first language, unless that is unsure and another is clearly better.

    Many people keep their phone in English and talk in the room's language.
    """
    best = hear(languages[0])
    for language in languages[1:]:
        if best.score >= SURE:
            break
        other = hear(language)
        if other.score > best.score + CLEARLY_BETTER:
            best = other
    return best.text
