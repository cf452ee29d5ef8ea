"""Reads the word lists, one folder a language. docs/reference/referee.md gives the format."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from huecue.language.data_file import DataFileError, numbered_lines
from huecue.language.spelling import AffixRule
from huecue.referee.disguise import normalised
from huecue.referee.look_alike import to_latin
from huecue.referee.text import visible

WORDS = Path(__file__).parent / "words"

LONGEST_PHRASE = 3
FORMS = "forms"
SOUNDS = "sounds"
SECTIONS = {
    "colours": (
        *("names", "spellings", "ambiguous", "real words"),
        *("before", "after", SOUNDS, FORMS),
    ),
    "counting": ("one word", "prefixes", "titles", "links", "doubled words", "doubled names"),
    "shades": ("comparisons", "tones", "degrees"),
    "board": (
        *("directions", "sides", "nearness", "moves", "axes", "units", "fillers"),
        *("numbers", "ordinals", "letters", "code words", "articles"),
    ),
    "room": ("things", FORMS),
    "rude": ("words", "anywhere", "edges", "insults", "companions", "links", FORMS),
    "innocent": ("words", "ordinary", "names", "players", "fragments"),
}

_HEADING = re.compile(r"\[(.*)\] ?(?:\(([^()]*)\))?")
_ENTRY = re.compile(r"([^()]+?) ?(?:\(([^()]*)\))?")
_WORD = re.compile(r"(?:[a-z0-9 &'./-]|[^\x00-\x7f])+")
_AFFIX_RULE = re.compile(r"(?:([^\W\d_]*)\*([^\W\d_]*) ?> ?)?([\w *-]*\*[\w *-]*)")
_TAB_BETWEEN_WORDS = re.compile(r"(?<=\w)\t+(?=\w)")
_MARKS = frozenset({"exact", "local"})


class _BadLine(Exception):
    """What is wrong with a line. `read_word_list` adds the file and the line's number."""


class Entry(NamedTuple):
    text: str
    exact: bool  # takes no affixes and is not glued to other words
    local: bool  # counts only where its own language is spoken


@dataclass
class WordList:
    sections: dict[str, list[Entry]] = field(default_factory=dict)
    affixes: list[AffixRule] = field(default_factory=list)

    def forms(self, root: str) -> set[str]:
        return {root, *filter(None, (rule.apply(root) for rule in self.affixes))}


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that have word lists."""
    return tuple(sorted(path.parent.name for path in WORDS.glob("[!.]*/colours.txt")))


@cache
def word_list(language: str, name: str) -> WordList:
    path = WORDS / language / f"{name}.txt"
    return read_word_list(path, SECTIONS[name]) if path.exists() else WordList()


def read_word_list(path: Path, sections: tuple[str, ...]) -> WordList:
    found = WordList()
    section, marks = None, frozenset[str]()
    for number, typed in numbered_lines(path):
        # A tab between words comes from a spreadsheet's columns. Turn it into a semicolon, which
        # is rejected, so that the two words are not read as one phrase.
        line = to_latin(visible(_TAB_BETWEEN_WORDS.sub(";", typed.partition("#")[0]))).lower()
        try:
            if heading := _HEADING.fullmatch(line):
                section, marks = _section(heading[1].strip(), sections), _marks(heading[2])
            elif line:
                _add(found, section, marks, line)
        except _BadLine as error:
            raise DataFileError(path, number, f"{typed.strip()!r} {error}") from None
    if section is None:
        raise DataFileError(path, 1, "the list is empty; restore it or delete the file")
    return found


def _section(name: str, sections: tuple[str, ...]) -> str:
    if name not in sections:
        known = ", ".join(f"[{section}]" for section in sections)
        raise _BadLine(f"is not a heading of this file; use {known}")
    return name


def _add(found: WordList, section: str | None, marks: frozenset[str], line: str) -> None:
    if section is None:
        raise _BadLine("stands before the first [heading]")
    if section == FORMS:
        found.affixes.append(_affix_rule(line))
        return
    entries = _entries(line, marks)
    if section == SOUNDS and any(len(entry.text.split()) != 2 for entry in entries):
        raise _BadLine("is not a list of pairs such as 'ck/k'")
    found.sections.setdefault(section, []).extend(entries)


def _affix_rule(line: str) -> AffixRule:
    """Parse a line of [forms], such as `*nya` or `k* > meng*`."""
    rule = _AFFIX_RULE.fullmatch(line)
    if rule is None:
        raise _BadLine("is not a form such as '*s' or '*e > *ish'")
    prefix, suffix, template = rule.groups(default="")
    return AffixRule(prefix, suffix, " ".join(template.replace("-", " ").split()))


def _entries(line: str, heading_marks: frozenset[str]) -> list[Entry]:
    entries = []
    # The comma in "(exact, local)" does not end an entry.
    for item in filter(None, map(str.strip, re.split(r",(?![^()]*\))", line))):
        entry = _ENTRY.fullmatch(item)
        length = len(normalised(entry[1]).split()) if entry else 0
        if not (entry and _WORD.fullmatch(entry[1]) and 0 < length <= LONGEST_PHRASE):
            raise _BadLine("is not a list of words or short phrases with commas between them")
        marks = heading_marks | _marks(entry[2])
        entries.append(Entry(normalised(entry[1]), "exact" in marks, "local" in marks))
    return entries


def _marks(bracketed: str | None) -> frozenset[str]:
    marks = frozenset((bracketed or "").replace(",", " ").split())
    if not marks <= _MARKS:
        raise _BadLine("has an unknown mark; use (exact), (local) or both")
    return marks
