"""Translating a cue, by way of the concepts that it names.

A wrong meaning spoils a round, and a missing one can be typed by the giver. So whatever is in doubt
is left untranslated.
"""

import logging
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import dist
from pathlib import Path
from typing import NamedTuple

from huecue.bots.glossary import Glossary, Names, Thing, glossary_of
from huecue.bots.grammar import Grammar
from huecue.bots.knowledge import DATA
from huecue.bots.spelling import lookup_key, typed_words
from huecue.bots.table import Name
from huecue.language.data_file import DataFileError
from huecue.referee.meaning import is_fair_meaning

_MOST_WORDS = 4
_ANOTHER_COLOUR = 0.12  # in Oklab; about five cells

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
        return _translate(cue, read_in, into, glossary_of(folder))
    except DataFileError as error:
        _log.error("A cue could not be translated: %s", error)
        return Translation(read_in[0], {})


def _translate(
    cue: str, read_in: Sequence[str], into: Sequence[str], glossary: Glossary
) -> Translation:
    for language in dict.fromkeys(read_in) if 0 < len(typed_words(cue)) <= _MOST_WORDS else ():
        source = _Source(cue, glossary.grammar(language), glossary)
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

    def __init__(self, cue: str, grammar: Grammar, glossary: Glossary) -> None:
        self._grammar, self._glossary = grammar, glossary
        self._capitalised = {word for part in cue.split() for word in _if_capitalised(part)}
        words = typed_words(cue)
        keys = [grammar.key(word) for word in words]
        self._key = "".join(keys)
        self._things = self._things_named(words)
        self._modifiers: list[Names] = []
        self._is_in_doubt = glossary.has_two_senses(keys, grammar)
        if not self._things and len(words) == 1:
            self._modifiers = self._modifiers_named(keys[0])
        elif not self._things and len(words) == 2:
            adjective, noun = (1, 0) if grammar.head_first else (0, 1)
            if keys[0] in grammar.links:  # an article, as in "la playa"
                self._things = self._things_named(words[1:])
            elif modifiers := self._modifiers_named(keys[adjective]):
                self._things = self._things_named([words[noun]])
                self._modifiers = modifiers if self._things else []
            if self._things:
                is_idiom = keys[adjective] in glossary.two_senses(grammar.language).adjectives
                is_unsure = any(glossary.has_two_senses([key], grammar) for key in keys)
                self._is_in_doubt |= is_idiom or is_unsure
        # The "china" that is listed may be a plate, but "China" is the country.
        if self._things and all(thing.name.text == cue != cue.lower() for thing in self._things):
            self._is_in_doubt = False

    def is_known(self) -> bool:
        """Whether it is a cue of this language, even one that has no sure translation."""
        is_colourless = self._key in self._glossary.colourless(self._grammar.language)
        is_listed = self._things or self._modifiers or self._is_in_doubt
        return bool(is_listed or self._correction() or is_colourless)

    def meaning_in(self, target: Grammar) -> str | None:
        """The first wording that names no colour and is not rude."""
        fair = (text for text in self._wordings(target) if is_fair_meaning(text, target.language))
        return None if self._is_in_doubt else next(fair, None)

    def _wordings(self, target: Grammar) -> Iterator[str]:
        if correction := target.corrections.get(self._correction()):
            yield correction
            return
        nouns = [name.text for name in self._nouns_in(target.language)]
        rows = [row for row in self._modifiers if row]
        adjectives = [name.text for name in _shared_names(rows, target.language)]
        if self._things and self._modifiers:
            phrases = (target.phrase(word, noun) for noun in nouns for word in adjectives)
            yield from filter(None, phrases)
        else:
            yield from nouns if self._things else adjectives

    def _nouns_in(self, language: str) -> Iterator[Name]:
        """A name must also fit each other sense of the cue that has a colour of its own."""
        likeliest = _likeliest(self._things)
        rivals = [
            {name.key for name in thing.concept.names if name.language == language}
            for thing in self._things
            if all(_is_another_sense(thing, sense) for sense in likeliest)
        ]
        for name in _shared_names([thing.concept.names for thing in likeliest], language):
            if _is_only_borrowed(name, likeliest):
                return  # the names after it are rarer still
            if all(name.key in keys for keys in rivals):
                yield name

    def _correction(self) -> str:
        """What the grammars call this cue, if it is one such as "darker"."""
        listed = self._grammar.corrections.items()
        return next((name for name, text in listed if self._grammar.key(text) == self._key), "")

    def _things_named(self, words: list[str]) -> list[Thing]:
        """Accents and capitals tell words apart, though people leave out both."""
        keys = [self._grammar.key(word) for word in words]
        found = self._glossary.things_named(keys, self._grammar)
        # A name may have accents that were not typed, but "rosé" is never "rose".
        typed = _accented("".join(words))
        found = [thing for thing in found if typed <= _accented(thing.name.text)]
        found = [thing for thing in found if typed == _accented(thing.name.text)] or found
        found = [thing for thing in found if typed_words(thing.name.text) == words] or found
        if words[0] in self._capitalised:  # which a keyboard may have done unasked
            return found
        return [thing for thing in found if not _is_proper(thing.name)] or found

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


def _if_capitalised(typed: str) -> list[str]:
    return [] if typed.islower() else typed_words(typed)


def _accented(text: str) -> set[str]:
    return {letter for letter in "".join(typed_words(text)) if not letter.isascii()}


def _is_proper(name: Name) -> bool:
    return name.text[0].isupper()


def _likeliest(things: list[Thing]) -> list[Thing]:
    """The rows that a name means exactly. Those that it heads hide those where it is a synonym."""
    exact = [thing for thing in things if thing.name.exact]
    return [thing for thing in exact if thing.name.main] or exact


def _is_another_sense(one: Thing, other: Thing) -> bool:
    """Somebody's or somewhere's name is never the thing that is spelt like it."""
    colours = (thing.concept.meaning[0].colour for thing in (one, other))
    return dist(*colours) > _ANOTHER_COLOUR or _is_proper(one.name) != _is_proper(other.name)


def _is_only_borrowed(name: Name, things: list[Thing]) -> bool:
    """Whether it is the cue's own word again, which explains nothing unless it is well known.

    Every language has a "mango", and "Pikachu" has no other name. "Rendang" needs a meaning.
    """
    is_same = any(lookup_key(name.text) == lookup_key(thing.name.text) for thing in things)
    return is_same and not (name.familiar or _is_proper(name))


def _shared_names(rows: list[Names], language: str) -> list[Name]:
    """The exact names that all these rows have in the language. A word of two senses has none."""
    listed = [{n.text: n for n in names if n.language == language and n.exact} for names in rows]
    first = listed[0] if listed else {}
    return [name for text, name in first.items() if all(text in each for each in listed)]
