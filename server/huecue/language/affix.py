"""Rules that turn one form of a word into another.

The referee uses them to inflect its listed words, and the computer players use them to find the
stem of a typed word.
"""

from typing import NamedTuple


class AffixRule(NamedTuple):
    """Takes `prefix` and `suffix` off a word, and puts the rest in place of `*` in `template`.

    `AffixRule("k", "", "meng*")` turns "kuning" into "menguning", and `AffixRule("", "ies", "*y")`
    turns "cherries" into "cherry".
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
