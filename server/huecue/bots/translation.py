"""Translating a cue, by way of the concepts that it names.

A wrong meaning spoils a round, and a missing one can be typed by the giver. So whatever is in doubt
is left untranslated.
"""

import logging
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from huecue.bots.glossary import Glossary, Names, glossary_of
from huecue.bots.grammar import Grammar
from huecue.bots.knowledge import DATA
from huecue.bots.spelling import typed_words
from huecue.bots.table import Name
from huecue.language.data_file import DataFileError
from huecue.referee.meaning import is_fair_meaning

_MOST_WORDS = 4

_log = logging.getLogger(__name__)


class Translation(NamedTuple):
    language: str  # the one that the cue is in
    meanings: dict[str, str]  # by language, where the concepts know it for sure


def translate(
    cue: str, read_in: tuple[str, ...], into: tuple[str, ...], folder: Path = DATA
) -> Translation:
    """Read the cue in the first language of `read_in` that knows it, and translate it."""
    language, meanings = _remembered(cue, read_in, into, folder)
    return Translation(language, dict(meanings))


# Every view of a round asks again, for each of the game's cues.
@lru_cache(maxsize=4096)
def _remembered(
    cue: str, read_in: tuple[str, ...], into: tuple[str, ...], folder: Path
) -> Translation:
    try:
        return _translate(typed_words(cue), read_in, into, glossary_of(folder))
    except DataFileError as error:
        _log.error("A cue could not be translated: %s", error)
        return Translation(read_in[0], {})


def _translate(
    words: list[str], read_in: Sequence[str], into: Sequence[str], glossary: Glossary
) -> Translation:
    for language in dict.fromkeys(read_in) if 0 < len(words) <= _MOST_WORDS else ():
        source = _Source(words, glossary.grammar(language), glossary)
        if source.is_known():
            meanings = {
                other: meaning
                for other in into
                if other != language and (meaning := source.meaning_in(glossary.grammar(other)))
            }
            return Translation(language, meanings)
    return Translation(read_in[0], {})


class _Source:
    """A cue, taken to be in one language."""

    def __init__(self, words: list[str], grammar: Grammar, glossary: Glossary) -> None:
        self._grammar, self._glossary = grammar, glossary
        keys = [grammar.key(word) for word in words]
        self._key = "".join(keys)
        self._things = self._things_named(words)
        self._modifiers: list[Names] = []
        if not self._things and len(words) == 1:
            self._modifiers = self._modifiers_named(keys[0])
        elif not self._things and len(words) == 2:
            adjective, noun = (1, 0) if grammar.head_first else (0, 1)
            if keys[0] in grammar.links:  # an article, as in "la playa"
                self._things = self._things_named(words[1:])
            elif modifiers := self._modifiers_named(keys[adjective]):
                self._things = self._things_named([words[noun]])
                self._modifiers = modifiers if self._things else []

    def is_known(self) -> bool:
        """Whether it is a cue of this language, even one that has no sure translation."""
        is_colourless = self._key in self._glossary.colourless(self._grammar.language)
        return bool(self._things or self._modifiers or self._correction() or is_colourless)

    def meaning_in(self, target: Grammar) -> str | None:
        """The first wording that names no colour and is not rude."""
        fair = (text for text in self._wordings(target) if is_fair_meaning(text, target.language))
        return next(fair, None)

    def _wordings(self, target: Grammar) -> Iterator[str]:
        if correction := target.corrections.get(self._correction()):
            yield correction
            return
        nouns = _shared_names(_likeliest_rows(self._things), target.language)
        adjectives = _shared_names([row for row in self._modifiers if row], target.language)
        if self._things and self._modifiers:
            phrases = (target.phrase(word, noun) for noun in nouns for word in adjectives)
            yield from filter(None, phrases)
        else:
            yield from nouns or adjectives

    def _correction(self) -> str:
        """What the grammars call this cue, if it is one such as "darker"."""
        listed = self._grammar.corrections.items()
        return next((name for name, text in listed if self._grammar.key(text) == self._key), "")

    def _things_named(self, words: list[str]) -> list[tuple[Name, Names]]:
        keys = [self._grammar.key(word) for word in words]
        found = self._glossary.things_named(keys, self._grammar)
        # Where two names differ only by an accent, as "papa" and "papá" do, the accent decides.
        return [each for each in found if typed_words(each[0].text) == words] or found

    def _modifiers_named(self, key: str) -> list[Names]:
        """The rows of the modifiers that this word is a form of. One that is only near is empty."""
        grammar = self._grammar
        forms = {key, *grammar.singulars(key)}
        return [
            names if name.exact else ()
            for names in self._glossary.modifiers
            for name in names
            if name.language == grammar.language
            and not forms.isdisjoint(grammar.adjective_forms(name.key))
        ]


def _likeliest_rows(things: list[tuple[Name, Names]]) -> list[Names]:
    """The rows that a name means exactly. Those that it heads hide those where it is a synonym."""
    exact = [(name, names) for name, names in things if name.exact]
    return [names for name, names in exact if name.main] or [names for _, names in exact]


def _shared_names(rows: list[Names], language: str) -> list[str]:
    """The exact names that all these rows have in the language. A word of two senses has none."""
    listed = [[n.text for n in names if n.language == language and n.exact] for names in rows]
    return [text for texts in listed[:1] for text in texts if all(text in each for each in listed)]
