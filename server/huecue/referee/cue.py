"""Judging a cue."""

from collections.abc import Iterable, Iterator, Sequence

from huecue.game.refusal import Refusal
from huecue.referee.colour import colour_name
from huecue.referee.doubt import is_repeat, shade, thing_in_room
from huecue.referee.look_alike import plain
from huecue.referee.place import Certainty, Place, place
from huecue.referee.rude import is_rude_cue
from huecue.referee.swatch import shows_colour
from huecue.referee.text import composed, fits, pattern, visible
from huecue.referee.word_list import languages

MAX_CUE_LENGTH = 40

_DOUBLE_QUOTES = '"“”„‟«»‹›「」『』＂'
_SINGLE_QUOTES = "'‘’‚`"
_ENDINGS = " .!…。！．"
_MAX_HYPHENATED = 4  # jack-in-the-box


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
    cue = _unquoted(visible(text))
    if not fits(cue, MAX_CUE_LENGTH):
        message = f"A cue has at most {MAX_CUE_LENGTH} characters."
        raise Refusal("cue_too_long", message, max=MAX_CUE_LENGTH)
    cue = composed(cue)
    words = cue.split()

    if shows_colour(cue):
        raise Refusal("cue_shows_colour", "A cue may not hold an emoji or a colour code.")
    if family_filter and is_rude_cue(words, language):
        raise Refusal("cue_rude", "The family filter keeps this cue off the TV.")
    if colour := colour_name(words, language):
        raise Refusal("cue_colour", "A cue may not name a common colour.", word=colour)
    where = place(words, language)
    if where and where.certainty is Certainty.COORDINATE:
        raise Refusal("cue_coordinate", "A cue may not give a row, a column or a cell.")
    if where and where.certainty is Certainty.POSITION:
        raise Refusal("cue_position", "A cue may not give a place on the board.", word=where.word)
    # Counted last, so that the giver of "M 15" is not sent off to try "M15".
    count = _word_count(cue)
    if not 1 <= count <= max_words:
        message = f"This cue takes at least one word and at most {max_words}."
        raise Refusal("cue_word_count", message, max=max_words, count=count)

    if strict and is_repeat(cue, earlier := tuple(earlier)):
        raise Refusal("cue_repeat", "In the strict game no cue is given twice.")
    if strict and (steering := shade(words, language)):
        raise Refusal("cue_shade", "In the strict game a cue may not compare.", word=steering)
    if not confirmed:
        for reason, word in _doubts(words, where, language, earlier):
            if word:
                message = "This cue may break a rule. Change it, or send it again confirmed."
                raise Refusal("cue_doubtful", message, word=word, reason=reason)
    return cue


def _doubts(
    words: Sequence[str], where: Place | None, language: str, earlier: Iterable[str]
) -> Iterator[tuple[str, str | None]]:
    cue = " ".join(words)
    yield "position", where.word if where else None
    yield "shade", shade(words, language)
    yield "room", thing_in_room(words, language)
    yield "repeat", cue if is_repeat(cue, earlier) else None


def _unquoted(cue: str) -> str:
    """Without what phones and habit put round a word. An apostrophe of its own stays: rockin'."""
    while True:
        bare = cue.rstrip(_ENDINGS).lstrip()
        inside = bare.strip(_DOUBLE_QUOTES + " ")
        if not any(quote in inside for quote in _DOUBLE_QUOTES):
            bare = inside
        if len(bare) > 1 and bare[0] in _SINGLE_QUOTES and bare[-1] in _SINGLE_QUOTES:
            bare = bare.strip(_SINGLE_QUOTES)
        if bare == cue:
            return cue
        cue = bare


def _word_count(cue: str) -> int:
    count = 0
    for word in pattern(r"[\s_;、]|(?<!\d),|,(?!\d)").split(plain(cue)):
        if not any(map(str.isalnum, word)):
            continue
        # Other signs part two words only between real ones: "ripe/banana", but not "AC/DC".
        chunks = pattern(r"[\p{L}\p{N}\p{M}'-]+").findall(word)
        real = sum(sum(map(str.isalpha, chunk)) > 2 for chunk in chunks)
        hyphenated = sum(len(piece) > 1 for piece in word.split("-"))
        count += max(1, real, hyphenated if hyphenated > _MAX_HYPHENATED else 0)
    return count
