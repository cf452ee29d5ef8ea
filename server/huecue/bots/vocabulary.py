"""One language's names, indexed for reading cues and for giving them."""

from collections.abc import Iterable, MutableMapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from huecue.bots.colour import Colour
from huecue.bots.concepts import Concept
from huecue.bots.grammar import SHORTEST_STEM, Grammar
from huecue.bots.meaning import Meaning, Sense, from_senses
from huecue.bots.modifiers import Modifier
from huecue.bots.spelling import lookup_key
from huecue.bots.table import Name

# A name that comes first in one row and is a synonym in another usually means the former.
_SYNONYM_WEIGHT = 0.3
# Shorter names sound like too many other words to be matched by their sound.
SHORTEST_PHONETIC_MATCH = 7


class CueName(NamedTuple):
    """A name that a computer may give as a cue, with its likeliest colour."""

    text: str
    key: str
    word_count: int
    colour: Colour
    spread: float


@dataclass
class Vocabulary:
    """Names are held by their `lookup_key`, except in `cue_modifiers`, which holds their text."""

    grammar: Grammar
    colourless: frozenset[str] = frozenset()  # real words that are never corrected
    personal_names: frozenset[str] = frozenset()  # first names, and some whole ones
    shortest_stem: int = SHORTEST_STEM  # of a name that is found under an affix
    senses: MutableMapping[str, tuple[Sense, ...]] = field(default_factory=dict)
    modifiers: dict[str, Modifier] = field(default_factory=dict)
    # Other ways to type a name: "pina" for "piña", and "statueliberty" without its "of".
    aliases: dict[str, str] = field(default_factory=dict)
    familiar: set[str] = field(default_factory=set)  # the names that any typo is corrected to
    by_phonetic_key: dict[str, tuple[str, ...]] = field(default_factory=dict)
    cue_names: list[CueName] = field(default_factory=list)
    cue_modifiers: dict[str, Modifier] = field(default_factory=dict)
    easy: frozenset[str] = frozenset()  # what a child of eight knows; empty if nothing is listed
    easy_names: list[CueName] = field(default_factory=list)

    def add_concept(self, concept: Concept) -> None:
        """Add the concept's names in this language."""
        as_synonym = tuple(
            Sense(c, spread, w * _SYNONYM_WEIGHT) for c, spread, w in concept.meaning
        )
        for name in concept.names:
            if name.language == self.grammar.language:
                self._add_name(name, concept.meaning if name.main else as_synonym)

    def add_modifier(self, name: Name, modifier: Modifier) -> None:
        self.modifiers[name.key] = modifier
        self._add_aliases(name)
        if name.main or name.familiar:
            self.familiar.add(name.key)
        if name.familiar:
            self.cue_modifiers[name.text] = modifier

    def add_easy_words(self, texts: Iterable[str]) -> None:
        """Add these last. Each that is a thing's name may be given, familiar or not."""
        by_key = {self.key(text): text for text in texts}
        self.easy = frozenset(by_key)
        for key, text in by_key.items():
            modifier = self.modifiers.get(key)
            # "Dark" has a colour of its own, but is listed to go with another word.
            if key in self.senses and not (modifier and not modifier.tint):
                colour, spread, _ = self.meaning(key)[0]
                self.easy_names.append(CueName(text, key, len(text.split()), colour, spread))

    def is_easy(self, text: str) -> bool:
        """In a language that has no list, nothing is known to be hard."""
        return not self.easy or self.key(text) in self.easy

    def for_children(self) -> "Vocabulary":
        """The same for reading, but with only the easy words to give as cues."""
        if not self.easy:
            return self
        modifiers = {text: each for text, each in self.cue_modifiers.items() if self.is_easy(text)}
        return replace(self, cue_names=self.easy_names, cue_modifiers=modifiers)

    def key(self, text: str) -> str:
        return self.grammar.key(text)

    def listed_as(self, key: str) -> str | None:
        """The key of the name that is typed like this, if there is one."""
        if key in self:
            return key
        return None if key in self.colourless else self.aliases.get(key)

    def meaning(self, key: str) -> Meaning:
        return from_senses(self.senses.get(key, ()))

    def __contains__(self, key: str) -> bool:
        return key in self.senses or key in self.modifiers

    def _add_name(self, name: Name, senses: Meaning) -> None:
        is_new = name.key not in self.senses
        self.senses[name.key] = self.senses.get(name.key, ()) + senses
        if is_new and len(name.key) >= SHORTEST_PHONETIC_MATCH:
            sound = self.grammar.phonetic_key(name.key)
            self.by_phonetic_key[sound] = (*self.by_phonetic_key.get(sound, ()), name.key)
        self._add_aliases(name)
        if name.familiar:
            self.familiar.add(name.key)
            word_count, (colour, spread, _) = len(name.text.split()), senses[0]
            self.cue_names.append(CueName(name.text, name.key, word_count, colour, spread))

    def _add_aliases(self, name: Name) -> None:
        for alias in aliases(name, self.grammar):
            self.aliases.setdefault(alias, name.key)


def aliases(name: Name, grammar: Grammar) -> set[str]:
    """The keys of the name as typed without its links, or without the language's own letters."""
    keys = {name.key}
    if len(words := name.text.split()) > 1:
        kept = [word for word in words if word.lower() not in grammar.links]
        if 1 < len(kept) < len(words):
            keys.add(grammar.key("".join(kept)))
    if not name.key.isascii():
        keys |= set(map(lookup_key, keys))
    return keys - {name.key}
