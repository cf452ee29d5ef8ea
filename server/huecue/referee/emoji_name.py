"""The names that stand in for a cue's emoji, since a picture would show its colour.

The names are Unicode's, from the `emoji` package. That reads a megabyte of tables, so it is
imported only when a cue first has a picture in it.
"""

import re
from collections.abc import Callable
from functools import cache
from itertools import groupby

import regex

from huecue.language.spelling import spelling_of
from huecue.referee.listed import listed_words
from huecue.referee.text import characters

# Unicode counts these as pictographs, but they are signs, which U+FE0F only draws in colour.
_SIGNS = "©®™‼⁉"
_PICTURE = regex.compile(rf"(?![{_SIGNS}])[\p{{ExtPict}}\p{{Regional_Indicator}}\p{{EMod}}\u20e3]")
# A letter or a digit in a box is read as that, so that boxes can spell neither a colour nor a cell.
_UNBOXED = str.maketrans(
    {"🅰": "A", "🅱": "B", "🅾": "O", "🅿": "P", "Ⓜ": "M", "ℹ": "i", "🔟": "10", "\u20e3": None}
    | dict.fromkeys("\ufe0e\ufe0f")
)
_FACING_RIGHT = "\u200d➡"
_SKIN_TONE = regex.compile(r"(?<=.)\p{EMod}")
_FLAG = regex.compile(r"\p{Regional_Indicator}|🏴[\U000e0061-\U000e007a]")
_REMARK = re.compile(r" \(.*\)")
_POINTS = re.compile(r"(?=.*(arrow|pointing|button|thumb sign)).*\b(up|down|left|right)(wards)?\b")


def has_emoji(text: str) -> bool:
    return _PICTURE.search(text) is not None


def emoji_as_names(text: str, language: str) -> str:
    """`text` with each emoji as its name. One that has no name, such as a lone skin tone, stays."""
    return _replaced(text, lambda picture: _name(picture, language) or picture)


def emoji_as_one_word(text: str) -> str:
    """`text` for counting its words, of which an emoji is one however long its name is."""
    return _replaced(text, lambda _: "emoji")


def is_only_emoji(text: str) -> bool:
    return has_emoji(text) and not any(map(str.isalnum, _replaced(text, lambda _: "")))


def find_pointing_emoji(text: str) -> str | None:
    """An arrow or a finger, which shows a way across the board whatever a language calls it."""
    pictures = filter(has_emoji, characters(text.translate(_UNBOXED)))
    return next((each for each in pictures if _POINTS.match(_name(each, "en") or "")), None)


def _replaced(text: str, words_for: Callable[[str], str]) -> str:
    """The same picture several times in a row counts once, as children like to send it so."""
    if not (has_emoji(text) or "\ufe0f" in text):
        return text
    pieces = (
        f" {words_for(sign)} " if has_emoji(sign) else "".join(run)
        for sign, run in groupby(characters(text.translate(_UNBOXED)))
    )
    return " ".join("".join(pieces).split())


def _name(picture: str, language: str) -> str | None:
    """A language that the package lacks has the English names."""
    picture = _plain(picture)
    own = {_plain(key): name for key, name in spelling_of(language).emoji.items()}
    return own.get(picture) or _names(language).get(picture) or _names("en").get(picture)


def _plain(picture: str) -> str:
    """A person is the same cue in any skin tone, and whichever way they face."""
    return _SKIN_TONE.sub("", picture.translate(_UNBOXED)).removesuffix(_FACING_RIGHT)


@cache
def _names(language: str) -> dict[str, str]:
    import emoji

    if language not in emoji.LANGUAGES:
        return {}
    emoji.config.load_language(language)
    listed = emoji.EMOJI_DATA
    plain = {data["en"]: data for data in listed.values() if "skin_tone" not in data["en"]}
    names: dict[str, str] = {}
    for picture, data in listed.items():
        if "facing_right" in data["en"]:
            continue
        # Two people of different tones can be a sequence that has no form without them.
        words = data["en"].strip(":").split("_")
        shorter = (f":{'_'.join(words[:end])}:" for end in range(len(words), 0, -1))
        untoned = next((plain[name] for name in shorter if name in plain), {})
        if name := untoned.get(language):
            names.setdefault(_plain(picture), _worded(name, picture, language))
    return names


def _worded(code: str, picture: str, language: str) -> str:
    """The package has names as codes, such as ":bandera_corea_del_sur:"."""
    words = code.strip(":").split("_")
    if language != "en" and _FLAG.match(picture):  # only English leaves out the word for a flag
        links = listed_words((language,), "counting", "links")
        first, *rest = words[1:] or words
        words = [first.title(), *(word if word in links else word.title() for word in rest)]
    return _REMARK.sub("", " ".join(words))
