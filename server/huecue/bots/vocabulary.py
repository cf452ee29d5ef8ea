"""One language's names, indexed for reading cues and for giving them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from huecue.bots.colour import Colour
from huecue.bots.concepts import Concept
from huecue.bots.grammar import Grammar
from huecue.bots.meaning import Meaning, Sense, from_senses
from huecue.bots.modifiers import Modifier
from huecue.bots.spelling import phonetic_key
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

    grammar: Grammar = field(default_factory=Grammar)
    senses: dict[str, tuple[Sense, ...]] = field(default_factory=dict)
    modifiers: dict[str, Modifier] = field(default_factory=dict)
    familiar: set[str] = field(default_factory=set)  # the names that any typo is corrected to
    colourless: set[str] = field(default_factory=set)  # real words that are never corrected
    by_phonetic_key: dict[str, tuple[str, ...]] = field(default_factory=dict)
    cue_names: list[CueName] = field(default_factory=list)
    cue_modifiers: dict[str, Modifier] = field(default_factory=dict)

    def add_concept(self, name: Name, concept: Concept) -> None:
        senses = concept.meaning
        if not name.main:
            senses = tuple(each._replace(weight=each.weight * _SYNONYM_WEIGHT) for each in senses)
        self.senses[name.key] = self.senses.get(name.key, ()) + senses
        if len(name.key) >= SHORTEST_PHONETIC_MATCH:
            sound = phonetic_key(name.key)
            self.by_phonetic_key[sound] = (*self.by_phonetic_key.get(sound, ()), name.key)
        if name.familiar:
            self.familiar.add(name.key)
            word_count, (colour, spread, _) = len(name.text.split()), senses[0]
            self.cue_names.append(CueName(name.text, name.key, word_count, colour, spread))

    def add_modifier(self, name: Name, modifier: Modifier) -> None:
        self.modifiers[name.key] = modifier
        if name.main or name.familiar:
            self.familiar.add(name.key)
        if name.familiar:
            self.cue_modifiers[name.text] = modifier

    def meaning(self, key: str) -> Meaning:
        return from_senses(self.senses.get(key, ()))

    def __contains__(self, key: str) -> bool:
        return key in self.senses or key in self.modifiers
