"""Putting Whisper's hearings of a clip in order, with the words that the game knows favoured."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from huecue.bots.knowledge import KNOWLEDGE
from huecue.bots.lookup import singular_forms
from huecue.speech.transcript import tidy

# All are on the scale of `Hearing.score`. docs/reference/speech.md says how they were chosen.
SURE = -0.3
OTHER_LANGUAGE = -0.2
KNOWN_WORD = 0.5

CHOICES = 3  # that the giver is offered


class Hearing(NamedTuple):
    text: str
    score: float  # the mean logarithm of its tokens' probabilities, so 0 is certainty


def likeliest(languages: Sequence[str], hear: Callable[[str], Sequence[Hearing]]) -> list[str]:
    """What may have been said, the likeliest first. `hear` gives its best hearing first.

    Many people keep their phone in English and talk in the room's language, so that is tried too
    if Whisper is unsure in the first.
    """
    heard: list[tuple[Hearing, str]] = []
    for language in languages:
        if heard and heard[0][0].score >= SURE:
            break
        handicap = OTHER_LANGUAGE if heard else 0
        heard += [(Hearing(tidy(h.text), h.score + handicap), language) for h in hear(language)]
    heard = [(hearing, language) for hearing, language in heard if hearing.text]
    if not heard:
        return []
    favoured = sorted(heard, key=lambda h: -h[0].score - KNOWN_WORD * _is_known(h[0].text, h[1]))
    texts = [hearing.text for hearing, _ in favoured]
    # A cue can be any name or joke, so Whisper's own best is always among the choices.
    own_best = max((hearing for hearing, _ in heard), key=lambda hearing: hearing.score).text
    distinct = _distinct(texts)
    return _distinct([*distinct[: CHOICES - 1], own_best, *distinct])


def _is_known(text: str, language: str) -> bool:
    """Whether the computer players know it or each of its words, as spelt or in the singular."""
    vocabulary = KNOWLEDGE.vocabularies(language)[0]

    def is_listed(keys: list[str]) -> bool:
        forms = ("".join(keys), *singular_forms(keys, vocabulary.grammar))
        return any(vocabulary.listed_as(form) or form in vocabulary.colourless for form in forms)

    keys = [vocabulary.key(word) for word in text.split()]
    return is_listed(keys) or all(is_listed([key]) for key in keys)


def _distinct(texts: Sequence[str]) -> list[str]:
    """A space or a hyphen, as in "pine apple", does not make another choice."""
    spellings: dict[str, str] = {}
    for text in texts:
        spellings.setdefault(text.replace(" ", "").replace("-", ""), text)
    return list(spellings.values())
