"""How each language is written: its own letters, its plurals, its punctuation and its emoji.

The facts are in data/, one file for each language. data/en.toml explains the keys.
"""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from anyascii import anyascii

from huecue.language.settings_file import settings_by_language

DATA = Path(__file__).parent / "data"

_SHORTEST_SINGULAR = 2
_WORD = re.compile(r"[^\W_]+")

_MarkPair = Annotated[str, msgspec.Meta(min_length=2, max_length=2)]


class AffixRule(NamedTuple):
    """Takes `prefix` and `suffix` off a word, and puts the rest in place of `*` in `template`.

    `AffixRule("k", "", "meng*")` turns "kuning" into "menguning", and `AffixRule("", "ies", "*y")`
    turns "cherries" into "cherry". The referee inflects its listed words with these, and the
    computer players find the stem of a typed word.
    """

    prefix: str
    suffix: str
    template: str

    def apply(self, word: str, shortest_stem: int = 1) -> str | None:
        """The new form, or None if the word lacks the affixes or too little of it would be left."""
        if not (word.startswith(self.prefix) and word.endswith(self.suffix)):
            return None
        stem = word[len(self.prefix) : len(word) - len(self.suffix)]
        return self.template.replace("*", stem) if len(stem) >= shortest_stem else None


class Spelling(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    letters: str = ""
    paired_marks: tuple[_MarkPair, ...] = ()
    plural_by_doubling: bool = False
    plurals: dict[str, tuple[str, ...]] = {}
    emoji: dict[str, str] = {}

    def __post_init__(self) -> None:
        if not all(letter.islower() and not letter.isascii() for letter in self.letters):
            raise ValueError('write `letters` together, in lower case and without a to z: "åäö"')
        if not all(suffix == self.fold(suffix).strip() != "" for suffix in self.plurals):
            raise ValueError("write the endings in `plurals` in lower case and without accents")

    def fold(self, text: str) -> str:
        """`text` in lower-case ASCII, but for the language's own letters, such as ñ."""
        if text.isascii():
            return text.lower()
        lower = unicodedata.normalize("NFC", text).lower()
        return "".join(sign if sign in self.letters else anyascii(sign) for sign in lower).lower()

    def words(self, text: str) -> list[str]:
        """The folded words of `text`, without punctuation. An apostrophe parts no word."""
        return _WORD.findall(self.fold(text).replace("'", ""))

    def singulars(self, word: str) -> list[str]:
        """What a folded word may be the plural of, with the likeliest first."""
        found = [
            singular
            for suffix, endings in self.plurals.items()
            if word.endswith(suffix)
            for ending in endings
            if (singular := AffixRule("", suffix, f"*{ending}").apply(word, _SHORTEST_SINGULAR))
        ]
        half = word[: len(word) // 2]
        if self.plural_by_doubling and len(half) >= _SHORTEST_SINGULAR and word == half * 2:
            found.append(half)
        return found


def spelling_of(language: str) -> Spelling:
    """A language that has no file is written in plain letters, and has no plurals."""
    return spellings().get(language, _PLAIN)


@cache
def spellings() -> dict[str, Spelling]:
    """Each language's spelling, by its code."""
    return settings_by_language(DATA, Spelling)


_PLAIN = Spelling()
