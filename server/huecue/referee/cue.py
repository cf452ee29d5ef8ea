"""Judging a cue."""

from collections.abc import Iterable, Iterator, Sequence

from huecue.game.refusal import Refusal
from huecue.referee.colour import colour_name, mistyped_colour
from huecue.referee.doubt import is_repeat, shade, thing_in_room
from huecue.referee.place import Certainty, Place, place
from huecue.referee.quotes import unquoted
from huecue.referee.rude import is_rude_cue
from huecue.referee.swatch import shows_colour
from huecue.referee.text import composed, fits, visible
from huecue.referee.word_count import unglued, word_count
from huecue.referee.word_list import languages

MAX_CUE_LENGTH = 40


def judge_cue(
    text: str,
    *,
    max_words: int,
    language: str,
    earlier: Iterable[str] = (),
    confirmed: bool = False,
    family_filter: bool = True,
    strict: bool = False,
) -> str:
    """The cue as the TV shows it, or a `Refusal` that names the rule.

    `earlier` is the cues already used in this game. `confirmed` passes a doubtful cue,
    except that `strict` refuses repeats and shades outright.
    """
    if language not in languages():
        language = ""  # no word is local to it; this also keeps the tables' caches bounded
    cue = unquoted(visible(text))
    if not fits(cue, MAX_CUE_LENGTH):
        message = f"A cue has at most {MAX_CUE_LENGTH} characters."
        raise Refusal("cue_too_long", message, max=MAX_CUE_LENGTH)
    cue = composed(cue)
    typed, words = cue.split(), unglued(cue).split()

    if shows_colour(cue):
        raise Refusal("cue_shows_colour", "A cue may not hold an emoji or a colour code.")
    if family_filter and is_rude_cue(typed, language):
        raise Refusal("cue_rude", "The family filter keeps this cue off the TV.")
    if colour := colour_name(typed, language) or colour_name(words, language):
        raise Refusal("cue_colour", "A cue may not name a common colour.", word=colour)
    where = place(words, language)
    if where and where.certainty is Certainty.COORDINATE:
        raise Refusal("cue_coordinate", "A cue may not give a row, a column or a cell.")
    if where and where.certainty is Certainty.POSITION:
        raise Refusal("cue_position", "A cue may not give a place on the board.", word=where.word)
    # Counted last, so that the giver of "M 15" is not sent off to try "M15".
    count = word_count(cue)
    if not 1 <= count <= max_words:
        message = f"This cue takes at least one word and at most {max_words}."
        raise Refusal("cue_word_count", message, max=max_words, count=count)

    if strict and is_repeat(cue, earlier := tuple(earlier)):
        raise Refusal("cue_repeat", "In the strict game no cue is given twice.")
    if strict and (steering := shade(words, language)):
        raise Refusal("cue_shade", "In the strict game a cue may not compare.", word=steering)
    if not confirmed:
        for reason, word in _doubts(cue, words, where, language, earlier):
            if word:
                message = "This cue may break a rule. Change it, or send it again confirmed."
                raise Refusal("cue_doubtful", message, word=word, reason=reason)
    return cue


def _doubts(
    cue: str, words: Sequence[str], where: Place | None, language: str, earlier: Iterable[str]
) -> Iterator[tuple[str, str | None]]:
    yield "colour", mistyped_colour(words, language)
    yield "position", where.word if where else None
    yield "shade", shade(words, language)
    yield "room", thing_in_room(words, language)
    yield "repeat", cue if is_repeat(cue, earlier) else None
