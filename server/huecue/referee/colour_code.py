"""Cues that show a colour instead of hinting at it: colour codes and pictures."""

import re

from huecue.referee.emoji_name import has_emoji
from huecue.referee.look_alike import to_latin

_CHANNEL = r"\d{1,3}(?:\.\d+)?(?:%|deg|°)?"
_CODE = re.compile(
    "|".join(
        [
            r"(?:# ?|\b0x|\bhex\W?)(?:[0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3,4})\b",
            # Without a "#", a code needs a digit or three doubled letters, so that "facade" passes.
            r"\b(?=[a-f]{0,5}\d)[0-9a-f]{6}(?:[0-9a-f]{2})?\b",
            r"\b([a-f])\1([a-f])\2([a-f])\3\b",
            r"^(?!000)[0f]{3}$",
            r"^#?(?=.*\d)(?=.*[a-f])[0-9a-f]{2}(?:\W?[0-9a-f]{2}){2}$",
            # Named notations and colour systems: rgb(255, 136, 0), Pantone 186.
            r"\b(?:rgba?|hs[lvb]a?|hwb|cmyk|okl(?:ab|ch))[\W_]{0,3}\d",
            r"\b(?:lab|lch|colou?r) ?\(.*\d",
            r"\b(?:pantone|pms|ral|ncs)\W{0,2}\d{2}",
            # Three channels in a row, but not a large number such as 1,000,000.
            rf"(?<![\d.,])(?!\d{{1,3}}(?:,000)+\b){_CHANNEL}(?:[ ,;/]{{1,3}}{_CHANNEL}){{2}}",
            r"\b[0-2]?\d?\d([.-])[0-2]?\d?\d\4[0-2]?\d?\d\b(?<!\.000)",
            r"\br\W?\d{1,3}\W{0,2}g\W?\d{1,3}\W{0,2}b\W?\d",
            r"\b[3-7]\d\d ?nm\b",  # a wavelength
        ]
    )
)


def shows_colour(cue: str) -> bool:
    return has_emoji(cue) or _CODE.search(to_latin(cue).lower()) is not None
