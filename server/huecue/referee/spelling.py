"""The words that a typed word may stand for."""

import re
from functools import lru_cache
from itertools import islice, product

from huecue.referee.look_alike import plain
from huecue.referee.text import pattern

MASK = "*"

_LEET = {"0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "6": "gb", "7": "t", "8": "b", "9": "g"}
_LEET |= {"@": "a", "$": "s", "!": "il", "|": "li", "+": "t", "(": "c"}
_MAX_LEET_READINGS = 8

# Latin letters that pass for one another. An "l" is an "i" only where it could not be pronounced,
# or "plink" would be a stretched "pink".
_SWAPS = [
    (re.compile(source), letter)
    for source, letter in (
        (r"(?<=[^aeiouyl])l(?=[^aeiouyl])", "i"),
        (r"vv", "w"),
        (r"v", "u"),
        (r"^rn|rn$", "m"),
    )
]
_EDGES = re.compile(r"^[\W\d_]+|[\W\d_]+$")
_PUNCTUATED_EDGES = re.compile(r"^[\W_]+|[\W_]+$")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_BETWEEN_PARTS = re.compile(r"[^\w@$!|*]+|_")
_MASKED = re.compile(r"[a-z]+(?:[*_#?%]+[a-z]+)+|[a-z]+\*{2,}")


@lru_cache(maxsize=1024)
def phrase(text: str) -> str:
    """`text` as word lists hold it: plain, in lower case, with a space for any punctuation."""
    return " ".join(pattern(r"[\p{L}\p{N}\p{M}]+").findall(plain(text).lower()))


def parts(word: str) -> list[str]:
    """The pieces of "blue-green". Signs that stand for letters split nothing: "t!red" is one."""
    return [part for part in _BETWEEN_PARTS.split(word) if part]


@lru_cache(maxsize=256)
def readings(word: str) -> tuple[str, ...]:
    """Each way to read a plain word as lower-case letters in a row, the literal one first."""
    if not any(map(str.isalpha, word)):
        return ()
    lower = word.lower()
    found = [_NOT_ALPHANUMERIC.sub("", lower)]
    if not lower.isalpha():
        bare = _PUNCTUATED_EDGES.sub("", lower)
        for form in dict.fromkeys((lower, bare, _EDGES.sub("", lower))):
            found += _leet(form)
        found.append(_NOT_LETTERS.sub("", lower.replace("2", "")) if "2" in lower[1:] else "")
        masked = _MASKED.fullmatch(lower) or _MASKED.fullmatch(bare)
        if masked:
            found.append(re.sub("[^a-z]", MASK, masked[0]))
    if "I" in word[1:] and not word.isupper():
        found.append(_NOT_ALPHANUMERIC.sub("", word.replace("I", "l").lower()))
    found += [swap.sub(letter, found[0]) for swap, letter in _SWAPS]
    return tuple(dict.fromkeys(filter(None, found)))


def _leet(word: str) -> list[str]:
    choices = [_LEET.get(sign, sign if sign.isalnum() else "") for sign in word]
    spelled = product(*filter(None, choices))
    return ["".join(letters) for letters in islice(spelled, _MAX_LEET_READINGS)]
