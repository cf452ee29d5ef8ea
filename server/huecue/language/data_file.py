"""Reading the text files that people edit: the referee's word lists and the computers' tables."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

_LINE_END = re.compile(r"\r\n|\r|\n")


class DataFileError(ValueError):
    """A data file that cannot be understood. The message names the file, and the line if known."""

    def __init__(self, path: Path, line: int | None, problem: str) -> None:
        super().__init__(f"{path}, line {line}: {problem}" if line else f"{path}: {problem}")


def read_text(path: Path) -> str:
    data = path.read_bytes()
    # Notepad and Excel save "Unicode" text as UTF-16 with a byte-order mark.
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DataFileError(path, line, "save the file as UTF-8") from None


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each line of the file, with the number that an editor shows for it."""
    return enumerate(_LINE_END.split(read_text(path)), start=1)
