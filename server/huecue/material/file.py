"""Reading one language's file of themes or prompts."""

import re
from pathlib import Path
from typing import NamedTuple

import msgspec

from huecue.language.data_file import DataFileError, keyed_lines

LONGEST_TEXT, LONGEST_SUBJECT = 70, 40  # what the screens have room for

_SECTIONS = ("drawn", "translated")
_SENTENCE = re.compile(r"([^\[\]]*)\[([^\[\]]*\w[^\[\]]*)\]([^\[\]]*)")


class Wording(msgspec.Struct, frozen=True):
    """A theme or a prompt in one language."""

    text: str  # the whole sentence, such as "What colour is Monday?"
    subject: str  # the part of it to stress, which also reads well alone: "Monday"


class Entry(NamedTuple):
    wording: Wording
    is_drawn: bool  # False if it is here only for guests in a room of another language


def read_entries(path: Path) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for line in keyed_lines(path, example="monday | What colour is [Monday]?"):
        if line.section not in _SECTIONS:
            problem = "this line must come under the heading [drawn] or [translated]"
            raise DataFileError(path, line.number, problem)
        if line.key in entries:
            raise DataFileError(path, line.number, f"the key {line.key!r} is used twice")
        wording = _wording(line.text, path, line.number)
        entries[line.key] = Entry(wording, line.section == "drawn")
    if not entries:
        raise DataFileError(path, None, "the file lists nothing; restore it or delete it")
    return entries


def _wording(sentence: str, path: Path, line: int) -> Wording:
    if not (parts := _SENTENCE.fullmatch(sentence)):
        raise DataFileError(path, line, "put one pair of square brackets round the subject")
    wording = Wording(" ".join("".join(parts.groups()).split()), parts[2].strip())
    for part, text, most in (
        ("subject", wording.subject, LONGEST_SUBJECT),
        ("sentence", wording.text, LONGEST_TEXT),
    ):
        if len(text) > most:
            problem = f"the {part} has {len(text)} characters, and the screens fit {most}"
            raise DataFileError(path, line, problem)
    return wording
