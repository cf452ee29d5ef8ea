"""Whether one cue is another over again, or that other with a typo put right."""

from collections.abc import Iterable, Sequence

import regex

from huecue.language.spelling import spelling_of
from huecue.referee.disguise import normalised
from huecue.referee.look_alike import without_own_letters

# Two changes make most shorter words into others: "sea" into "sky".
_SHORTEST_WITH_TWO_TYPOS = 5


def is_repeat(cue: str, earlier: Iterable[str], languages: Sequence[str]) -> bool:
    """Whether the cue was given before, apart from plurals, case, accents, spaces and signs."""

    def is_same_word(one: str, other: str) -> bool:
        return one == other or any(
            one in spelling.singulars(other) or other in spelling.singulars(one)
            for spelling in map(spelling_of, languages)
        )

    words = _words(cue)
    return any(
        is_same_word("".join(words), "".join(others))
        or (len(words) == len(others) and all(map(is_same_word, words, others)))
        for others in map(_words, earlier)
    )


def is_small_change(cue: str, corrected: str) -> bool:
    """Whether a letter or two were added, dropped, replaced or swapped, and no more."""
    old, new = "".join(_words(cue)), "".join(_words(corrected))
    is_long = max(len(old), len(new)) >= _SHORTEST_WITH_TWO_TYPOS
    typos = 2 if is_long or sorted(old) == sorted(new) else 1
    return regex.fullmatch(f"(?:{regex.escape(old)}){{e<={typos}}}", new) is not None


def _words(cue: str) -> list[str]:
    return without_own_letters(normalised(cue)).split()
