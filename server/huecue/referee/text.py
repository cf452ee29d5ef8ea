"""Typed text made fit for a screen, and measured as a reader would measure it."""

import unicodedata
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import regex

# The longest emoji sequence has 10 code points, and no script piles more than 4 marks on a letter.
_MAX_POINTS_IN_CHARACTER = 12
_MAX_POINTS_PER_CHARACTER = 8
_TOWER = r"[\p{Mn}\p{Me}]{5}|(?:\u200d\p{ExtPict}[\ufe0f\p{EMod}]?){4}"
# Single code points that fonts draw as wide as a word.
_WIDE = "\ufdfd\ufdfa\ufdfb\u2e3a\u2e3b\ua9c5\U0001242b\U00012419\U00012219"
_WIDE_LENGTH = 5

_BLANKS = r"[\s\x1c-\x1f\u115f\u1160\u3164\uffa0\u2800\U0001d159]+"
_UNSEEN = r"[\p{Cc}\p{Cf}\p{Cs}\p{DI}\p{NChar}\ufffc]"
# The invisible characters that change how their neighbours are drawn.
_NEEDED = "|".join(
    [
        r"\U0001f3f4[\U000e0061-\U000e007a]{4,6}\U000e007f",  # a region's flag
        r"(?<=\p{ExtPict})[\ufe0e\ufe0f]",
        r"(?<=[0-9#*])\ufe0f(?=\u20e3)",
        r"(?<=\p{ExtPict}[\ufe0f\p{EMod}]?)\u200d(?=\p{ExtPict})",
        r"(?<=\p{Han}|\p{Mongolian}(?<=\p{L}))\p{Variation_Selector=Yes}",
        # Persian and the Indic scripts spell with joiners.
        r"(?<=\p{L}(?<![\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}])(?:(?!\p{DI})\p{M}){0,4})"
        r"[\u200c\u200d]",
    ]
)


@cache
def pattern(source: str) -> "regex.Pattern[str]":
    """A Unicode pattern, compiled on first use so that the hub's start does not wait for it."""
    import regex

    return regex.compile(source)


def visible(text: str) -> str:
    """`text` with single spaces, and without controls, direction marks and other unseen things."""
    if not (text.isascii() and text.isprintable()):
        text = pattern(_BLANKS).sub(" ", text)
        text = pattern(f"({_NEEDED})|{_UNSEEN}").sub(lambda found: found[1] or "", text)
        # A mark with no letter of its own would land on whatever the screen draws before it.
        text = pattern(r"(?<![^ `\p{P}])(?<![#*])\p{M}+").sub("", text)
    return " ".join(text.split())


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def characters(text: str) -> list[str]:
    """What a reader counts as characters: a family emoji or a letter with its accents is one."""
    return pattern(r"\X").findall(text)


def fits(text: str, limit: int) -> bool:
    """Whether `text` takes no more room than `limit` ordinary characters, along or upwards."""
    if text.isascii():
        return len(text) <= limit
    if len(text) > limit * _MAX_POINTS_PER_CHARACTER or pattern(_TOWER).search(text):
        return False
    seen = characters(text)
    length = sum(_WIDE_LENGTH if each[0] in _WIDE else 1 for each in seen)
    return length <= limit and all(len(each) <= _MAX_POINTS_IN_CHARACTER for each in seen)
