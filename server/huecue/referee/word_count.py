"""Counting a cue's words, including words that were glued together to get past the limit."""

import re
from functools import cache, lru_cache

import regex

from huecue.referee.listed import any_of, listed_words
from huecue.referee.look_alike import to_latin

_MAX_HYPHENATED = 4  # the most pieces that count as one word: jack-in-the-box

# Where two words are glued: by a full stop, by another sign, or by a capital. Shorter pieces are
# initials or a brand's spelling: U.S.A., J.Lo, AC/DC, McDonald, iPhone, FedEx.
_GLUE = regex.compile(
    "|".join(
        [
            r"(?<=\p{L}{2})\.+(?=\p{L}{2})",
            r"(?<=\p{L}{3})[_/+,;](?=\p{L}{3})",
            r"(?<=\p{L}\p{Ll}{2}(?:['’]s)?)(?=\p{Lu}\p{L}{2})",
        ]
    )
)
_SEPARATOR = regex.compile(r"[\s_;、]|(?<!\d),|,(?!\d)")
_CHUNK = regex.compile(r"[\p{L}\p{N}\p{M}'-]+")


@lru_cache(maxsize=256)
def split_glued_words(cue: str) -> str:
    """`cue` with a space between words that were typed without one: Mr.Bean, RipeBanana."""
    one_word, after_title = _exceptions()
    kept = {at for name in one_word.finditer(cue) for at in range(name.start() + 1, name.end())}
    apart = _GLUE.sub(lambda glue: glue[0] if glue.start() in kept else " ", cue)
    return after_title.sub(r"\g<0> ", apart)


def word_count(cue: str) -> int:
    count = 0
    for word in _SEPARATOR.split(split_glued_words(to_latin(cue))):
        if not any(map(str.isalnum, word)):
            continue
        # Other signs separate only words of three letters or more: "ripe&soft", but not "Ke$ha".
        long_chunks = sum(sum(map(str.isalpha, chunk)) > 2 for chunk in _CHUNK.findall(word))
        hyphenated = sum(len(piece) > 1 for piece in word.split("-"))
        count += max(1, long_chunks, hyphenated if hyphenated > _MAX_HYPHENATED else 0)
    return count


@cache
def _exceptions() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Patterns for one-word names with a capital inside (YouTube), and for a title (MrBean)."""
    names = any_of(listed_words((), "counting", "one word"))
    prefixes = any_of(listed_words((), "counting", "prefixes"))
    titles = any_of(listed_words((), "counting", "titles"))
    return (
        re.compile(rf"(?i:{names})|(?:\b|(?=[A-Z]))(?i:{prefixes})[A-Z]"),
        re.compile(rf"\b(?i:{titles})(?<=[a-z])(?=[A-Z][a-z])"),
    )
