"""Reading the text files that people edit: word lists, the computers' tables, Party's material."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_HEADING = re.compile(r"\[([^|]*)\]")
_KEYED = re.compile(r"([a-zA-Z0-9]+(?:-[a-zA-Z0-9]+)*) ?\| ?([^|]+)")


class DataFileError(ValueError):
    """A data file that cannot be understood. The message names the file, and the line if known."""

    def __init__(self, path: Path, line: int | None, problem: str) -> None:
        super().__init__(f"{path}, line {line}: {problem}" if line else f"{path}: {problem}")


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DataFileError(path, line, "save the file as UTF-8, which it is not") from None


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each line of the file, with the number that an editor shows for it."""
    return enumerate(read_text(path).split("\n"), start=1)


class KeyedLine(NamedTuple):
    number: int
    section: str  # the last heading above it, or "" if there is none
    key: str
    text: str


def keyed_lines(path: Path, example: str) -> Iterator[KeyedLine]:
    """The lines of a file that has `key | text` lines, `[section]` headings and `#` comments."""
    section = ""
    for number, typed in numbered_lines(path):
        # Some editors save "ñ" as an n and a tilde.
        line = " ".join(unicodedata.normalize("NFC", typed).split())
        if heading := _HEADING.fullmatch(line):
            section = heading[1].strip().lower()
        elif keyed := _KEYED.fullmatch(line):
            yield KeyedLine(number, section, keyed[1].lower(), keyed[2])
        elif line and not line.startswith("#"):
            problem = f"expected a line such as '{example}', whose key has only a-z, 0-9 and -"
            raise DataFileError(path, number, problem)
