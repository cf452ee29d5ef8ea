"""One language's names, indexed for reading cues and for giving them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from huecue.bots.colour import Colour
from huecue.bots.concepts import Concept
from huecue.bots.grammar import Grammar
from huecue.bots.idea import Idea, either
from huecue.bots.modifiers import Modifier
from huecue.bots.spelling import sound
from huecue.bots.table import Name

# A name that heads one row and is a synonym in another mostly means the first.
_SYNONYMS_WEIGHT = 0.3
SHORTEST_BY_EAR = 7


class Givable(NamedTuple):
    text: str
    key: str
    word_count: int
    colour: Colour
    spread: float


@dataclass
class Vocabulary:
    grammar: Grammar = field(default_factory=Grammar)
    senses: dict[str, Idea] = field(default_factory=dict)  # weights as they came, not yet shares
    modifiers: dict[str, Modifier] = field(default_factory=dict)
    familiar: set[str] = field(default_factory=set)  # the names that a typo may be taken for
    colourless: set[str] = field(default_factory=set)  # real words, so not typos
    by_sound: dict[str, tuple[str, ...]] = field(default_factory=dict)
    givable: list[Givable] = field(default_factory=list)
    givable_modifiers: dict[str, Modifier] = field(default_factory=dict)

    def add_concept(self, name: Name, concept: Concept) -> None:
        idea = concept.idea
        if not name.main:
            idea = tuple(shade._replace(weight=shade.weight * _SYNONYMS_WEIGHT) for shade in idea)
        self.senses[name.key] = self.senses.get(name.key, ()) + idea
        if name.givable:
            self.familiar.add(name.key)
        if len(name.key) >= SHORTEST_BY_EAR:
            heard = sound(name.key)
            self.by_sound[heard] = (*self.by_sound.get(heard, ()), name.key)
        if name.givable:
            count = len(name.text.split())
            self.givable.append(Givable(name.text, name.key, count, idea[0].colour, idea[0].spread))

    def add_modifier(self, name: Name, modifier: Modifier) -> None:
        self.modifiers[name.key] = modifier
        if name.main or name.givable:
            self.familiar.add(name.key)
        if name.givable:
            self.givable_modifiers[name.text] = modifier

    def idea(self, key: str) -> Idea:
        return either(list(self.senses.get(key, ())))

    def __contains__(self, key: str) -> bool:
        return key in self.senses or key in self.modifiers
