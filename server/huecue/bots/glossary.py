"""Finding the rows that hold a name, without loading all that the computer players know.

A view is made in one piece, so a translation cannot wait for that. The concept files are kept as
text instead, which takes a few hundredths of a second. Only the rows that a search finds are read.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from huecue.bots.concepts import Concept, concept_files, concept_of, concept_table
from huecue.bots.grammar import Grammar, read_grammar
from huecue.bots.knowledge import read_colourless
from huecue.bots.meaning import Sense
from huecue.bots.modifiers import read_modifiers
from huecue.bots.spelling import lookup_key
from huecue.bots.table import Name, Row, Table
from huecue.bots.vocabulary import aliases
from huecue.referee.word_list import read_word_list

Names = tuple[Name, ...]  # those of one row, in every language

_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_NOT_IN_A_KEY = bytes(
    sign for sign in range(128) if not chr(sign).isalnum() and sign not in b",|\n"
)


class Thing(NamedTuple):
    """A name, and the row that it was found in."""

    name: Name
    concept: Concept


class TwoSenses(NamedTuple):
    """The keys of what is never translated. data/two-senses/en.txt explains them."""

    words: frozenset[str] = frozenset()
    adjectives: frozenset[str] = frozenset()


class Glossary:
    def __init__(self, folder: Path) -> None:
        tables = map(concept_table, concept_files(folder))
        self._tables = [(table, _keys_of(table)) for table in tables]
        self.modifiers: list[Names] = [modifier.names for modifier in read_modifiers(folder)]
        self.grammar = cache(lambda language: read_grammar(folder, language))
        self.colourless = cache(lambda language: read_colourless(folder, language))
        self.two_senses = cache(lambda language: _read_two_senses(folder, language))

    def has_two_senses(self, keys: Sequence[str], grammar: Grammar) -> bool:
        listed = self.two_senses(grammar.language).words
        return any("".join(form) in listed for form in _forms(keys, grammar))

    def things_named(self, keys: Sequence[str], grammar: Grammar) -> list[Thing]:
        """The names that these words spell, or else are a plural of, each with its row."""
        if "".join(keys) in self.colourless(grammar.language):
            return self._listed_as(keys, grammar, or_alias=False)
        listed = (self._listed_as(form, grammar) for form in _forms(keys, grammar))
        return next(filter(None, listed), [])

    def senses(self, keys: Sequence[str], grammar: Grammar) -> list[Sense]:
        """The colours of all that these words name, in any language."""
        rows = (row for form in _forms(keys, grammar) for row in self._rows_like(form, grammar))
        return [sense for row in rows for sense in concept_of(row).meaning]

    def _listed_as(
        self, keys: Sequence[str], grammar: Grammar, *, or_alias: bool = True
    ) -> list[Thing]:
        key = "".join(keys)
        named = [
            Thing(name, concept)
            for concept in map(concept_of, self._rows_like(keys, grammar))
            for name in concept.names
            if name.language == grammar.language
        ]
        spelt = [thing for thing in named if thing.name.key == key]
        if spelt or not or_alias:
            return spelt
        return [thing for thing in named if key in aliases(thing.name, grammar)]

    def _rows_like(self, keys: Sequence[str], grammar: Grammar) -> Iterator[Row]:
        """The rows in which a name of any language has these words, with any links between."""
        links = f"(?:{'|'.join(grammar.links)})*" if grammar.links else ""
        pattern = re.compile(f",{links.join(map(lookup_key, keys))}(?=,)")
        for table, text in self._tables:
            lines = {text.count("\n", 0, found.start()) + 1 for found in pattern.finditer(text)}
            yield from filter(None, map(table.row, sorted(lines)))


glossary_of = cache(Glossary)


def _read_two_senses(folder: Path, language: str) -> TwoSenses:
    path = folder / "two-senses" / f"{language}.txt"
    sections = read_word_list(path, TwoSenses._fields).sections if path.exists() else {}
    return TwoSenses(
        **{
            heading: frozenset(lookup_key(entry.text, language) for entry in entries)
            for heading, entries in sections.items()
        }
    )


def _forms(keys: Sequence[str], grammar: Grammar) -> Iterator[tuple[str, ...]]:
    """The words as they are, and then with any of them in the singular."""
    return product(*([key, *grammar.singulars(key)] for key in keys))


def _keys_of(table: Table) -> str:
    """The table's lines, with each name as its key in ASCII, between two commas."""
    plain = cache(lookup_key)
    text = _NOT_ASCII.sub(lambda signs: plain(signs[0]), "|\n|".join(["", *table.lines, ""]))
    keys = text.encode().lower().translate(bytes.maketrans(b"|", b","), _NOT_IN_A_KEY)
    return keys.decode().removeprefix(",\n")
