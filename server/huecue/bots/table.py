"""Reading the tables in `data/`: a header, then one row a line, with `|` between the columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from huecue.bots.colour import Colour, from_hex
from huecue.bots.spelling import lookup_key
from huecue.language.data_file import DataFileError, numbered_lines

_HEX = re.compile(r"#?[0-9a-fA-F]{6}")
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]+)*")


class Name(NamedTuple):
    language: str
    text: str
    key: str  # the `lookup_key` of the text
    main: bool  # whether it is the first name of its row in this language
    familiar: bool  # marked with `*`: well known and family-friendly enough to give as a cue
    exact: bool  # whether it means just what the row's exact names mean in the other languages


@dataclass(frozen=True, slots=True)
class Row:
    path: Path
    line: int
    fields: dict[str, str]
    languages: Sequence[str]

    def error(self, problem: str) -> DataFileError:
        return DataFileError(self.path, self.line, problem)

    def colour(self, code: str) -> Colour:
        if not _HEX.fullmatch(code.strip()):
            raise self.error(f"{code.strip()!r} is not a colour such as ffe135")
        return from_hex(code.strip())

    def number(self, column: str, least: float, most: float) -> float:
        text = self.fields[column]
        try:
            if least <= (number := float(text)) <= most:
                return number
        except ValueError:
            pass
        raise self.error(f"{column} must be a number from {least} to {most}, not {text!r}")

    def names(self) -> tuple[Name, ...]:
        names = []
        for language in self.languages:
            listed = filter(None, map(str.strip, self.fields[language].split(",")))
            for place, marked in enumerate(listed):
                text = " ".join(marked.lstrip("*=~ \t\xa0").split())
                marks = marked[: marked.find(text[:1])]
                if not (key := lookup_key(text, language)):
                    raise self.error(f"the name {marked!r} has no letters")
                exact = "~" not in marks and (place == 0 or "=" in marks)
                names.append(Name(language, text, key, place == 0, "*" in marks, exact))
        if not names:
            raise self.error("the row has no name")
        return tuple(names)


class Table:
    """A file that has these columns. Any other column is a language."""

    def __init__(self, path: Path, columns: Sequence[str]) -> None:
        self.path = path
        self.lines = [line for _, line in numbered_lines(path)]
        self._header_line = next((n for n in range(1, len(self.lines) + 1) if self._cells(n)), 0)
        if not self._header_line:
            raise DataFileError(path, 1, "the table is empty; restore it from a copy")
        self._header = "|".join(self._cells(self._header_line)).lower().rstrip("|").split("|")
        self.languages = [column for column in self._header if column not in columns]
        if sorted(self._header) != sorted({*columns, *filter(_LANGUAGE.fullmatch, self.languages)}):
            example = " | ".join([*columns, "en", "id"])
            problem = f"expected a header such as '{example}', with | between columns"
            raise DataFileError(path, self._header_line, problem)

    def rows(self) -> Iterator[Row]:
        return filter(None, map(self.row, range(1, len(self.lines) + 1)))

    def row(self, line: int) -> Row | None:
        """The row on this line, or None if the line is blank, a comment or the header."""
        cells, width = self._cells(line), len(self._header)
        if not cells or line == self._header_line:
            return None
        if len(cells) < width or any(cells[width:]):
            raise DataFileError(self.path, line, f"expected {width} columns, found {len(cells)}")
        return Row(self.path, line, dict(zip(self._header, cells, strict=False)), self.languages)

    def _cells(self, line: int) -> list[str]:
        cells = [cell.strip() for cell in self.lines[line - 1].split("|")]
        return cells if any(cells) and not _is_comment(cells) else []


def read_words(path: Path, language: str = "") -> frozenset[str]:
    """The lookup keys of the words in an optional file that has no columns."""
    lines = numbered_lines(path) if path.exists() else ()
    words = (word for _, line in lines for word in re.split(r"[\s,]+", line.partition("#")[0]))
    return frozenset(lookup_key(word, language) for word in words) - {""}


def read_names(path: Path) -> list[str]:
    """The names between the commas of an optional file that has no columns."""
    lines = numbered_lines(path) if path.exists() else ()
    names = (name for _, line in lines for name in line.partition("#")[0].split(","))
    return [" ".join(name.split()) for name in names if name.strip()]


def _is_comment(fields: list[str]) -> bool:
    """A comment starts with `#`, but so does a row whose colour is written as `#ffe135`."""
    return fields[0].startswith("#") and not (len(fields) > 1 and fields[0][1:2].isalnum())
