"""The word lists: one folder for each language."""

from pathlib import Path

WORDS = Path(__file__).parent / "words"


def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in WORDS.glob("*/colours.txt")))
