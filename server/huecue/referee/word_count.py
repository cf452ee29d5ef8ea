"""Where one word of a cue ends and the next begins."""

import re
from functools import cache

from huecue.referee.look_alike import plain
from huecue.referee.text import pattern
from huecue.referee.vocabulary import any_of, known

_MAX_HYPHENATED = 4  # jack-in-the-box

# Shorter pieces are initials or a brand's spelling: U.S.A., J.Lo, AC/DC, McDonald, iPhone, FedEx.
_GLUE = "|".join(
    [
        r"(?<=\p{L}{2})\.+(?=\p{L}{2})",
        r"(?<=\p{L}{3})[_/+,;](?=\p{L}{3})",
        r"(?<=\p{L}\p{Ll}{2}(?:['’]s)?)(?=\p{Lu}\p{L}{2})",
    ]
)


def unglued(cue: str) -> str:
    """`cue` with a space between words that were typed without one: Mr.Bean, RipeBanana."""
    one_word, after_title = _exceptions()
    kept = {at for name in one_word.finditer(cue) for at in range(name.start() + 1, name.end())}
    apart = pattern(_GLUE).sub(lambda glue: glue[0] if glue.start() in kept else " ", cue)
    return after_title.sub(r"\g<0> ", apart)


def word_count(cue: str) -> int:
    count = 0
    for word in pattern(r"[\s_;、]|(?<!\d),|,(?!\d)").split(unglued(plain(cue))):
        if not any(map(str.isalnum, word)):
            continue
        # Other signs part two words only between real ones: "ripe&soft", but not "Ke$ha".
        chunks = pattern(r"[\p{L}\p{N}\p{M}'-]+").findall(word)
        real = sum(sum(map(str.isalpha, chunk)) > 2 for chunk in chunks)
        hyphenated = sum(len(piece) > 1 for piece in word.split("-"))
        count += max(1, real, hyphenated if hyphenated > _MAX_HYPHENATED else 0)
    return count


@cache
def _exceptions() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Patterns for the names that are one word with their capitals, and for the Mr of MrBean."""
    names = any_of(known(None, "counting", "one word"))
    prefixes = any_of(known(None, "counting", "prefixes"))
    titles = any_of(known(None, "counting", "titles"))
    return (
        re.compile(rf"(?i:{names})|(?:\b|(?=[A-Z]))(?i:{prefixes})[A-Z]"),
        re.compile(rf"\b(?i:{titles})(?<=[a-z])(?=[A-Z][a-z])"),
    )
