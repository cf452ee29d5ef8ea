"""Words as they are looked up, whatever their case, accents and slips."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from anyascii import anyascii

from huecue.referee.typo import are_near_keys

_WORD = re.compile(r"[a-z0-9]+")
_STRETCHED = re.compile(r"(.)\1+")
_ALIKE = (("ph", "f"), ("ck", "k"), ("c", "k"), ("q", "k"), ("z", "s"), ("y", "i"))
_SOUND_ALIKE = ({"c", "s"}, {"d", "t"}, {"b", "p"})
_VOWELS = re.compile(r"[aeiou]+")


def words(text: str) -> list[str]:
    plain = text if text.isascii() else anyascii(text)
    return _WORD.findall(plain.lower().replace("'", ""))


def key(text: str) -> str:
    """Without spaces, so that "sea foam", "sea-foam" and "seafoam" are one name."""
    return "".join(words(text))


def stutters(word: str) -> Iterator[str]:
    """What may have been meant if the letters are right, but doubled, undoubled or swapped."""
    cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
    yield _STRETCHED.sub(r"\1", word)
    if len(word) < 4:
        return
    yield from (start + start[-1] + rest for start, rest in cuts)
    yield from (start + rest[1:] for start, rest in cuts if rest[:1] == start[-1])
    yield from (start[:-1] + rest[0] + start[-1] + rest[1:] for start, rest in cuts if rest)


def slips(word: str) -> Iterator[str]:
    """What may have been meant, one slip away, the likeliest kinds of slip first.

    A short word is one letter from many others ("cable", "table"), so it is allowed fewer kinds.
    """
    yield from stutters(word)
    if len(word) < 5:
        return
    cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
    yield from (start + letter + rest for start, rest in cuts for letter in ascii_lowercase)
    inside = [(start, rest) for start, rest in cuts if rest]
    if len(word) > 5:
        yield from (start + rest[1:] for start, rest in inside)
        inside.append(("", word))
    for start, rest in inside:
        for letter in ascii_lowercase:
            if len(word) > 8 or _mistakable(rest[0], letter):
                yield start + letter + rest[1:]


def sound(word: str) -> str:
    """Alike for spellings by ear, which are often two slips away: "brocolli", "turkoise"."""
    for spelt, heard in _ALIKE:
        word = word.replace(spelt, heard)
    return _VOWELS.sub("a", _STRETCHED.sub(r"\1", word))


def _mistakable(typed: str, meant: str) -> bool:
    if typed in "aeiouy" and meant in "aeiouy":
        return True
    if sound(typed) == sound(meant) or {typed, meant} in _SOUND_ALIKE:
        return True
    return are_near_keys(typed, meant)
