"""Cleaning typed text for a screen, and measuring it as a reader would."""

import re
import unicodedata

import regex

from huecue.language.spelling import spellings

# The limits on code points: in any one character (the longest emoji has 10), and on average.
_MAX_POINTS_IN_CHARACTER = 12
_MAX_MEAN_POINTS = 8
# No script stacks five marks on a letter, and no emoji joins five pictures.
_OVERSTACKED = regex.compile(r"[\p{Mn}\p{Me}]{5}|(?:\u200d\p{ExtPict}[\ufe0f\p{EMod}]?){4}")
# Single code points that fonts draw as wide as a word.
_WIDE = "\ufdfd\ufdfa\ufdfb\u2e3a\u2e3b\ua9c5\U0001242b\U00012419\U00012219"
_WIDE_LENGTH = 5

_BLANKS = regex.compile(r"[\s\x1c-\x1f\u115f\u1160\u3164\uffa0\u2800\U0001d159]+")
_INVISIBLE = r"[\p{Cc}\p{Cf}\p{Cs}\p{DI}\p{NChar}\ufffc]"
# These invisible characters are kept, because they change how their neighbours are drawn.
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
_NEEDED_OR_INVISIBLE = regex.compile(f"({_NEEDED})|{_INVISIBLE}")
# A mark with no letter of its own would land on whatever the screen draws before it.
_STRAY_MARKS = regex.compile(r"(?<![^ `\p{P}])(?<![#*])\p{M}+")
_CHARACTER = regex.compile(r"\X")
_DOUBLE_QUOTES = '"“”„‟«»‹›「」『』《》〝〞＂″❝❞'
_SINGLE_QUOTES = "'‘’‚‛`´ʼʻ′＇❛❜"
_FINAL_PUNCTUATION = " .,;!…。、！．"


def visible(text: str) -> str:
    """`text` with single spaces, and without controls, direction marks or other invisible signs."""
    if not (text.isascii() and text.isprintable()):
        text = _BLANKS.sub(" ", text)
        text = _NEEDED_OR_INVISIBLE.sub(lambda found: found[1] or "", text)
        text = _STRAY_MARKS.sub("", text)
    return " ".join(text.split())


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def tidied(text: str) -> str:
    """`text` made visible and composed, such that doing so again would change nothing."""
    # Each step can give the other more to do: U+1FEF composes to a backtick, which takes no accent.
    while (tidier := composed(visible(text))) != text:
        text = tidier
    return text


def characters(text: str) -> list[str]:
    """What a reader counts as characters: a family emoji or a letter with its accents is one."""
    return _CHARACTER.findall(text)


def fits_on_screen(text: str, limit: int) -> bool:
    """Whether `text` takes no more width or height than `limit` ordinary characters."""
    if text.isascii():
        return len(text) <= limit
    if len(text) > limit * _MAX_MEAN_POINTS or _OVERSTACKED.search(text):
        return False
    seen = characters(text)
    length = sum(_WIDE_LENGTH if each[0] in _WIDE else 1 for each in seen)
    return length <= limit and all(len(each) <= _MAX_POINTS_IN_CHARACTER for each in seen)


def unquoted(cue: str) -> str:
    """`cue` without surrounding quotes and final punctuation. An apostrophe stays: rockin'."""
    while (bare := _strip_once(cue)) != cue:
        cue = bare
    return cue


def _strip_once(cue: str) -> str:
    cue = _without_unclosed_marks(cue.rstrip(_FINAL_PUNCTUATION)).lstrip()
    inside = cue.strip(_DOUBLE_QUOTES + " ")
    if not any(quote in inside for quote in _DOUBLE_QUOTES):
        cue = inside
    if len(cue) > 1 and cue[0] in _SINGLE_QUOTES and cue[-1] in _SINGLE_QUOTES:
        inside = cue.strip(_SINGLE_QUOTES + " ")
        # In 'wet' 'moss' the outer quotes are not a pair.
        if not any(word[0] in _SINGLE_QUOTES for word in inside.split()):
            return inside
    return cue


def _without_unclosed_marks(cue: str) -> str:
    """The "¡" of "¡Plátano!" goes with its "!". The marks of "¿Plátano?" both stay."""
    for spelling in spellings().values():
        for opening, closing in map(list, spelling.paired_marks):
            if opening in cue:
                cue = re.sub(rf"(?<!\w){re.escape(opening)} ?(?!.*{re.escape(closing)})", "", cue)
    return cue
