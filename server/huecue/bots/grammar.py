"""How a language builds words and phrases: the files in data/grammar."""

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import msgspec

from huecue.bots.spelling import lookup_key
from huecue.language.settings_file import settings_by_language
from huecue.language.spelling import AffixRule, spelling_of

SHORTEST_STEM = 3
REPEATED_LETTER = re.compile(r"(.)\1+")


class Grammar(msgspec.Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """The fields after `language` are the keys of a grammar file, which en.toml explains."""

    language: str = ""
    head_first: bool = False  # whether the noun comes first: "daun muda", but "young leaf"
    fillers: frozenset[str] = frozenset()
    links: frozenset[str] = frozenset()
    replies: frozenset[str] = frozenset()
    comparatives: tuple[str, ...] = ()
    sufficiency: frozenset[str] = frozenset()
    titles: frozenset[str] = frozenset()
    vowels: str = "aeiou"
    similar_letters: tuple[str, ...] = ()
    same_sound: dict[str, str] = {}
    agreement: dict[str, str] = {}
    corrections: dict[str, str] = {}
    degrees: dict[str, float] = {}
    prefixes: dict[str, list[str]] = {}
    suffixes: dict[str, list[str]] = {}

    def key(self, text: str) -> str:
        return lookup_key(text, self.language)

    def singulars(self, key: str) -> list[str]:
        """Every word that this one may be the plural of."""
        singulars = spelling_of(self.language).singulars(key)
        return [word for word in singulars if len(word) >= SHORTEST_STEM]

    def stems(self, key: str) -> list[str]:
        """Every word that this one, or its singular, may have been built from with affixes."""
        forms = (key, *self.singulars(key))
        stems = [
            stem
            for form in forms
            for rule in self._suffix_rules.get(form[-1:], ())
            if (stem := rule.apply(form, SHORTEST_STEM))
        ]
        # A suffix may double the stem's last letter, as in "muddy" and "redder".
        stems += [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
        stems += [
            stem
            for form in (*forms, *stems)
            for rule in self._prefix_rules
            if (stem := rule.apply(form))
        ]
        return [stem for stem in stems if len(stem) >= SHORTEST_STEM]

    def phrase(self, adjective: str, noun: str) -> str | None:
        """The two words in their order, or None if the adjective's ending cannot be told."""
        if ending := self._adjective_ending(adjective):
            longest_first = (noun[at:] for at in range(len(noun)))
            wanted = next(
                (self.agreement[end] for end in longest_first if end in self.agreement), ""
            )
            if not wanted or " " in noun:
                return None
            adjective = adjective.removesuffix(ending) + wanted
        return f"{noun} {adjective}" if self.head_first else f"{adjective} {noun}"

    def adjective_forms(self, adjective: str) -> list[str]:
        """The adjective with each ending that a noun can give it: "oscuro" and "oscura"."""
        ending = self._adjective_ending(adjective)
        stem = adjective.removesuffix(ending)
        return [stem + each for each in self._adjective_endings] if ending else [adjective]

    def phonetic_key(self, key: str) -> str:
        """A key that is equal for spellings that sound alike, such as "brocolli" and "broccoli"."""
        for spelling, sound in self.same_sound.items():
            key = key.replace(spelling, sound)
        return REPEATED_LETTER.sub(_first_letter, key.translate(self._one_vowel))

    def sound_alike(self, one: str, other: str) -> bool:
        """Whether somebody who spells by ear may write one of these letters for the other."""
        groups = (self.vowels, *self.similar_letters)
        if any(one in group and other in group for group in groups):
            return True
        return self.same_sound.get(one, one) == self.same_sound.get(other, other)

    def _adjective_ending(self, adjective: str) -> str:
        return next((end for end in self._adjective_endings if adjective.endswith(end)), "")

    @cached_property
    def _adjective_endings(self) -> list[str]:
        return sorted(set(self.agreement.values()) - {""})

    @cached_property
    def _one_vowel(self) -> dict[int, str]:
        return dict.fromkeys(map(ord, self.vowels), "a")

    @cached_property
    def _suffix_rules(self) -> dict[str, list[AffixRule]]:
        """The rules by the last letter of their suffix."""
        rules: dict[str, list[AffixRule]] = {}
        for affix, ends in self.suffixes.items():
            prefix, _, suffix = affix.rpartition("*")
            made = [AffixRule(prefix, suffix, f"*{end}") for end in ends]
            rules.setdefault(suffix[-1:], []).extend(made)
        return rules

    @cached_property
    def _prefix_rules(self) -> list[AffixRule]:
        listed = self.prefixes.items()
        return [AffixRule(prefix, "", f"{start}*") for prefix, starts in listed for start in starts]


def _first_letter(run: re.Match[str]) -> str:
    return run[1]


def read_grammar(folder: Path, language: str) -> Grammar:
    """The language's grammar, with its small words as lookup keys. Its file is optional."""

    def keys(words: Iterable[str]) -> frozenset[str]:
        return frozenset(lookup_key(word, language) for word in words)

    grammar = settings_by_language(folder / "grammar", Grammar).get(language, Grammar())
    return msgspec.structs.replace(
        grammar,
        language=language,
        fillers=keys(grammar.fillers),
        links=keys(grammar.links),
        replies=keys(grammar.replies),
        sufficiency=keys(grammar.sufficiency),
        titles=keys(grammar.titles),
        degrees={lookup_key(word, language): by for word, by in grammar.degrees.items()},
    )
