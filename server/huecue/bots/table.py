"""The data files: a header, then one row a line, with `|` between the columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from huecue.bots.colour import Colour, from_hex
from huecue.bots.spelling import key, words

_HEX = re.compile(r"#?[0-9a-fA-F]{6}")
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]+)*")


class DataError(ValueError):
    """A data file that cannot be understood. The message names the file and the line."""


class Name(NamedTuple):
    language: str
    text: str
    key: str
    main: bool  # the first of its row in this language
    givable: bool  # familiar and family-friendly enough to give as a cue


@dataclass(frozen=True, slots=True)
class Row:
    path: Path
    line: int
    fields: dict[str, str]
    languages: Sequence[str]

    def error(self, problem: str) -> DataError:
        return DataError(f"{self.path}, line {self.line}: {problem}")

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
                text = " ".join(marked.removeprefix("*").split())
                if not (found := key(text)):
                    raise self.error(f"the name {marked!r} has no letters")
                names.append(Name(language, text, found, place == 0, marked.startswith("*")))
        if not names:
            raise self.error("the row has no name")
        return tuple(names)


def read_text(path: Path) -> str:
    raw = path.read_bytes()
    try:
        # Notepad and Excel call UTF-16 "Unicode", and mark it so.
        return raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise DataError(f"{path}, line {line}: save the file as UTF-8") from None


def read_words(path: Path) -> Iterator[str]:
    """The words of a file that has no columns."""
    for line in read_text(path).splitlines():
        yield from words(line.partition("#")[0])


def rows(path: Path, columns: Sequence[str]) -> Iterator[Row]:
    """The rows of a file that has these columns. Any other column is a language."""
    header: list[str] = []
    languages: list[str] = []
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        fields = [field.strip() for field in line.split("|")]
        if not any(fields) or _is_comment(fields):
            continue
        row = Row(path, number, dict(zip(header, fields, strict=False)), languages)
        if not header:
            header = "|".join(fields).lower().rstrip("|").split("|")
            languages = [column for column in header if column not in columns]
            if sorted(header) != sorted({*columns, *filter(_LANGUAGE.fullmatch, languages)}):
                example = " | ".join([*columns, "en", "id"])
                raise row.error(f"expected a header such as '{example}'")
        elif len(fields) < len(header) or any(fields[len(header) :]):
            raise row.error(f"expected {len(header)} columns, found {len(fields)}")
        else:
            yield row


def _is_comment(fields: list[str]) -> bool:
    """A row may start with `#` too: that is how a colour picker hands over a colour."""
    return fields[0].startswith("#") and not (len(fields) > 1 and fields[0][1:2].isalnum())
