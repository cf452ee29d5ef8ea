"""Judging a cue."""

import re
from collections.abc import Iterable

from huecue.game.refusal import Refusal
from huecue.referee.word_list import WORDS, languages


def judge_cue(
    text: str,
    *,
    max_words: int,
    language: str,
    earlier: Iterable[str] = (),
    confirmed: bool = False,
    family_filter: bool = True,
) -> str:
    """The cue as the TV shows it, or a `Refusal`."""
    cue = " ".join(text.split()).strip('"“”').rstrip(".!")
    words = cue.lower().split()
    if len(cue) > 40:
        raise Refusal("cue_too_long", "The cue is too long.", max=40)
    if re.fullmatch(r"[a-p]\W*\d*", cue.lower()):
        raise Refusal("cue_coordinate", "A cue may not be a coordinate.")
    if not 1 <= len(words) <= max_words:
        raise Refusal("cue_word_count", "Wrong number of words.", max=max_words, count=len(words))
    for code in languages():
        for word in set(words) & set((WORDS / code / "colours.txt").read_text().split()):
            raise Refusal("cue_colour", "A cue may not name a colour.", word=word)
    if not confirmed and cue.lower() in (old.lower() for old in earlier):
        raise Refusal("cue_doubtful", "The cue was used before.", word=cue, reason="repeat")
    return cue
