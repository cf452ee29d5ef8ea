"""Reading the text files that people edit: the referee's word lists and the computers' tables."""

from collections.abc import Iterator
from pathlib import Path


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
