"""Reading the word lists: one folder for each language. docs/referee.md gives the format."""

import codecs
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from huecue.referee.affix import Affix, affix
from huecue.referee.look_alike import plain
from huecue.referee.spelling import phrase
from huecue.referee.text import visible

WORDS = Path(__file__).parent / "words"

LONGEST_PHRASE = 3
FORMS = "forms"
SECTIONS = {
    "colours": ("names", "spellings", "real words", "before", "after", FORMS),
    "counting": ("one word", "prefixes", "titles", "doubled words", "doubled names"),
    "shades": ("comparisons", "tones", "degrees"),
    "board": (
        *("directions", "sides", "nearness", "moves", "axes", "units", "fillers"),
        *("numbers", "ordinals", "letters", "code words", "articles"),
    ),
    "room": ("things", FORMS),
    "rude": ("words", "anywhere", "edges", "insults", "companions", FORMS),
    "innocent": ("words", "names", "players", "fragments"),
}

_HEADING = re.compile(r"\[(.*)\]")
_ENTRY = re.compile(r"([^()]+?) ?(?:\(([^()]*)\))?")
_WORD = re.compile(r"(?:[a-z0-9 &'./-]|[^\x00-\x7f])+")
_TAB_BETWEEN_WORDS = re.compile(r"(?<=\w)\t+(?=\w)")
_MARKS = frozenset({"exact", "local"})


class WordListError(ValueError):
    """A word list that cannot be read. The message names the file and the line."""


class Entry(NamedTuple):
    text: str
    exact: bool  # takes no affixes and is not glued to other words
    local: bool  # counts only in rooms of its own language


@dataclass
class WordList:
    sections: dict[str, list[Entry]] = field(default_factory=dict)
    affixes: list[Affix] = field(default_factory=list)

    def entries(self, section: str, *, local: bool) -> list[Entry]:
        return [entry for entry in self.sections.get(section, ()) if local or not entry.local]

    def forms(self, root: str) -> set[str]:
        return {root, *filter(None, (rule.on(root) for rule in self.affixes))}


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that have word lists."""
    return tuple(sorted(path.parent.name for path in WORDS.glob("[!.]*/colours.txt")))


@cache
def word_list(language: str, name: str) -> WordList:
    path = WORDS / language / f"{name}.txt"
    return read(path, SECTIONS[name]) if path.exists() else WordList()


def read(path: Path, sections: tuple[str, ...]) -> WordList:
    found = WordList()
    section = None
    for number, typed in enumerate(_lines(path), start=1):
        # A tab between words is a spreadsheet's column, not a phrase's space: it is rejected.
        line = plain(visible(_TAB_BETWEEN_WORDS.sub(";", typed.partition("#")[0]))).lower()
        try:
            if heading := _HEADING.fullmatch(line):
                section = _section(heading[1].strip(), sections)
            elif line:
                _add(found, section, line)
        except WordListError as error:
            raise WordListError(f"{path}, line {number}: {typed.strip()!r} {error}") from None
    if section is None:
        raise WordListError(f"{path}, line 1: the list is empty; restore it or delete the file")
    return found


def _lines(path: Path) -> list[str]:
    data = path.read_bytes()
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        raise WordListError(f"{path}, line {number}: save the file as UTF-8") from None
    return re.split(r"\r\n|\r|\n", text)


def _section(name: str, sections: tuple[str, ...]) -> str:
    if name not in sections:
        known = ", ".join(f"[{section}]" for section in sections)
        raise WordListError(f"is not a heading of this file; use {known}")
    return name


def _add(found: WordList, section: str | None, line: str) -> None:
    if section is None:
        raise WordListError("stands before the first [heading]")
    if section == FORMS:
        rule = affix(line)
        if rule is None:
            raise WordListError("is not a form such as '*s' or '*e > *ish'")
        found.affixes.append(rule)
    else:
        found.sections.setdefault(section, []).extend(_entries(line))


def _entries(line: str) -> list[Entry]:
    entries = []
    # The comma in "(exact, local)" does not end an entry.
    for item in filter(None, map(str.strip, re.split(r",(?![^()]*\))", line))):
        entry = _ENTRY.fullmatch(item)
        length = len(phrase(entry[1]).split()) if entry else 0
        if not (entry and _WORD.fullmatch(entry[1]) and 0 < length <= LONGEST_PHRASE):
            raise WordListError("is not a list of words or short phrases with commas between them")
        marks = set((entry[2] or "").replace(",", " ").split())
        if not marks <= _MARKS:
            raise WordListError("has an unknown mark; use (exact), (local) or both")
        entries.append(Entry(phrase(entry[1]), "exact" in marks, "local" in marks))
    return entries
