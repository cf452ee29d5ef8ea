"""How a language builds words and phrases: the files in data/grammar."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from huecue.bots.table import DataError, read_text

_SHORTEST_STEM = 3


@dataclass(frozen=True)
class Grammar:
    head_first: bool = False  # "daun muda", against "young leaf"
    fillers: Sequence[str] = ()
    corrections: Sequence[str] = ()
    degrees: Mapping[str, float] = field(default_factory=dict)
    prefixes: Mapping[str, list[str]] = field(default_factory=dict)
    suffixes: Mapping[str, list[str]] = field(default_factory=dict)

    def stems(self, word: str) -> Iterator[str]:
        """The word, then whatever it may have been built from."""
        bare = [word] + [
            word.removesuffix(suffix) + ending
            for suffix, endings in self.suffixes.items()
            if word.endswith(suffix) and len(word) - len(suffix) >= _SHORTEST_STEM
            for ending in endings
        ]
        # "muddy" and "redder" double their last letter.
        bare += [stem[:-1] for stem in bare[1:] if stem[-1:] == stem[-2:-1]]
        bare += [
            beginning + stem.removeprefix(prefix)
            for stem in bare
            for prefix, beginnings in self.prefixes.items()
            if stem.startswith(prefix)
            for beginning in beginnings
        ]
        yield word
        yield from (stem for stem in bare[1:] if len(stem) >= _SHORTEST_STEM)

    def phrase(self, describing: str, head: str) -> str:
        return f"{head} {describing}" if self.head_first else f"{describing} {head}"


def read_grammar(path: Path) -> Grammar:
    try:
        return Grammar(**tomllib.loads(read_text(path)))
    except (tomllib.TOMLDecodeError, TypeError) as error:
        raise DataError(f"{path}: {error}") from None
