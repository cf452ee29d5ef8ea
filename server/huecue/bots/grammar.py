"""How a language builds words and phrases: the files in data/grammar."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from huecue.language.affix import AffixRule
from huecue.language.data_file import DataFileError, read_text

_SHORTEST_STEM = 3


@dataclass(frozen=True)
class Grammar:
    """The fields are the keys of a grammar file. data/grammar/en.toml explains them."""

    head_first: bool = False  # whether the noun comes first: "daun muda", but "young leaf"
    fillers: Sequence[str] = ()
    corrections: Sequence[str] = ()
    degrees: Mapping[str, float] = field(default_factory=dict)
    prefixes: Mapping[str, list[str]] = field(default_factory=dict)
    suffixes: Mapping[str, list[str]] = field(default_factory=dict)

    def stems(self, word: str) -> list[str]:
        """The word itself, followed by every stem that it may have been built from."""
        stems = [stem for rule in self._suffix_rules if (stem := rule.apply(word, _SHORTEST_STEM))]
        # A suffix may double the stem's last letter, as in "muddy" and "redder".
        stems += [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
        stems += [
            stem
            for form in (word, *stems)
            for rule in self._prefix_rules
            if (stem := rule.apply(form))
        ]
        return [word, *(stem for stem in stems if len(stem) >= _SHORTEST_STEM)]

    def phrase(self, adjective: str, noun: str) -> str:
        return f"{noun} {adjective}" if self.head_first else f"{adjective} {noun}"

    @cached_property
    def _suffix_rules(self) -> list[AffixRule]:
        listed = self.suffixes.items()
        return [AffixRule("", suffix, f"*{end}") for suffix, ends in listed for end in ends]

    @cached_property
    def _prefix_rules(self) -> list[AffixRule]:
        listed = self.prefixes.items()
        return [AffixRule(prefix, "", f"{start}*") for prefix, starts in listed for start in starts]


def read_grammar(path: Path) -> Grammar:
    try:
        return Grammar(**tomllib.loads(read_text(path)))
    except (tomllib.TOMLDecodeError, TypeError) as error:
        raise DataFileError(path, None, str(error)) from None
