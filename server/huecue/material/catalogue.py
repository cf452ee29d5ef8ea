"""All the themes, or all the prompts: which a room may draw, and how each is worded."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from random import Random

from huecue.language.data_file import DataFileError
from huecue.material.file import Entry, Wording, read_entries

_FALLBACK_LANGUAGE = "en"
# Once all have been met, the draw is from this share of them, so that the order does not repeat.
_OLDEST_SHARE = 0.25


class Catalogue:
    """The files of this name in each language's folder. They are read when first needed."""

    def __init__(self, folder: Path, file_name: str) -> None:
        self._folder, self._file_name = folder, file_name

    def pool(self, language: str) -> tuple[str, ...]:
        """The keys that a room of this language draws from: English's, if it has none."""
        return self._drawn_in(language) or self._drawn_in(_FALLBACK_LANGUAGE)

    def all_keys(self) -> set[str]:
        return {key for entries in self._entries.values() for key in entries}

    def wordings(self, key: str) -> dict[str, Wording]:
        """By language. English is always among them, unless no file has the key."""
        found = {code: each[key].wording for code, each in self._entries.items() if key in each}
        return {_FALLBACK_LANGUAGE: next(iter(found.values())), **found} if found else {}

    def draw(self, language: str, count: int, played: Sequence[str], random: Random) -> list[str]:
        """Keys that are not in `played`, or else are among its oldest, which it lists first.

        They differ from each other, unless the pool has fewer than `count`.
        """
        pool = self.pool(language)
        last_met = {key: place for place, key in enumerate(played)}
        drawn: list[str] = []
        for place in range(len(played), len(played) + count):
            choices = [key for key in pool if key not in last_met]
            if not choices:
                oldest_first = sorted(pool, key=last_met.__getitem__)
                choices = oldest_first[: max(1, int(len(pool) * _OLDEST_SHARE))]
            drawn.append(random.choice(choices))
            last_met[drawn[-1]] = place
        return drawn

    def _drawn_in(self, language: str) -> tuple[str, ...]:
        return tuple(key for key, each in self._entries.get(language, {}).items() if each.is_drawn)

    @cached_property
    def _entries(self) -> dict[str, dict[str, Entry]]:
        paths = sorted(self._folder.glob(f"[!.]*/{self._file_name}"))
        entries = {path.parent.name: read_entries(path) for path in paths}
        if not any(each.is_drawn for each in entries.get(_FALLBACK_LANGUAGE, {}).values()):
            path = self._folder / _FALLBACK_LANGUAGE / self._file_name
            raise DataFileError(path, None, "nothing is listed under [drawn]; restore the file")
        return entries
