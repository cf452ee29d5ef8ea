"""Judging a cue."""

from collections.abc import Iterable, Iterator, Sequence

from huecue.game.refusal import Refusal
from huecue.referee.colour_code import shows_colour
from huecue.referee.colour_name import find_colour_name, find_mistyped_colour
from huecue.referee.doubt import find_ambiguous_colour, find_shade_comparison, find_thing_in_room
from huecue.referee.emoji_name import (
    emoji_as_names,
    emoji_as_one_word,
    find_pointing_emoji,
    has_emoji,
)
from huecue.referee.likeness import is_repeat
from huecue.referee.listed import Spoken, spoken_languages
from huecue.referee.place import Certainty, find_place
from huecue.referee.rude import MIDDLE_FINGER, is_rude_cue
from huecue.referee.text import fits_on_screen, tidied, unquoted, visible
from huecue.referee.word_count import split_glued_words, word_count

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
    other_languages: Sequence[str] = (),
) -> str:
    """The cue as the TV shows it, or a `Refusal` that names the rule.

    `language` is the giver's. The cue is read in that first, and then in `other_languages`.
    `earlier` holds the cues already used in this game. `confirmed` lets a doubtful cue pass.
    `strict` refuses repeats and comparisons of shade, which are otherwise only doubtful.
    An emoji counts as one word, and is judged and shown as its name.
    """
    spoken = spoken_languages(language, *other_languages)
    sent = unquoted(visible(text))
    _require_fit(sent)
    cue = cue_as_shown(sent, language)
    if has_emoji(cue):
        raise Refusal("cue_shows_colour", "That picture has no name.", reason="emoji")
    # The giver never typed the name, so a refusal has to tell them what it is.
    named = {"reason": "emoji", "name": cue} if has_emoji(sent) else {}
    _require_fit(cue, **named)
    typed, words = cue.split(), split_glued_words(cue).split()

    if shows_colour(cue):
        raise Refusal("cue_shows_colour", "A cue may not hold a colour code.")
    if family_filter and (MIDDLE_FINGER in sent or is_rude_cue(typed, language, other_languages)):
        raise Refusal("cue_rude", "The family filter keeps this cue off the TV.")
    if colour := find_colour_name(typed, spoken) or find_colour_name(words, spoken):
        raise Refusal("cue_colour", "A cue may not name a common colour.", word=colour, **named)
    place = find_place(words, spoken)
    if place and place.certainty is Certainty.COORDINATE:
        raise Refusal("cue_coordinate", "A cue may not give a row, a column or a cell.")
    position = place.word if place and place.certainty is Certainty.POSITION else None
    if named and (arrow := find_pointing_emoji(sent)):
        position = emoji_as_names(arrow, language)
    if position:
        message = "A cue may not give a place on the board."
        raise Refusal("cue_position", message, word=position, **named)
    # Count the words last. Otherwise "M 15" would be refused as two words, and the giver would
    # try "M15" only to be refused again.
    count = word_count(emoji_as_one_word(sent) if named else cue)
    if not 1 <= count <= max_words:
        message = f"This cue takes at least one word and at most {max_words}."
        raise Refusal("cue_word_count", message, max=max_words, count=count)

    if strict and is_repeat(cue, earlier := tuple(earlier), spoken):
        raise Refusal("cue_repeat", "In the strict game no cue is given twice.")
    if strict and (comparison := find_shade_comparison(words, spoken)):
        raise Refusal("cue_shade", "In the strict game a cue may not compare.", word=comparison)
    if not confirmed:
        for reason, word in _doubts(cue, words, spoken, earlier):
            if word:
                message = "This cue may break a rule. Change it, or send it again confirmed."
                raise Refusal("cue_doubtful", message, word=word, reason=reason)
    return cue


def cue_as_shown(text: str, language: str) -> str:
    """What `judge_cue` gives for this text if it allows it."""
    return unquoted(tidied(emoji_as_names(visible(text), language)))


def _require_fit(cue: str, **params: str) -> None:
    if not fits_on_screen(cue, MAX_CUE_LENGTH):
        message = f"A cue has at most {MAX_CUE_LENGTH} characters."
        raise Refusal("cue_too_long", message, max=MAX_CUE_LENGTH, **params)


def hints(cue: str, spoken: Spoken) -> Iterator[tuple[str, str | None]]:
    """Each kind of hint that a cue may give once it is confirmed, and the word that gives it."""
    words = split_glued_words(cue).split()
    place = find_place(words, spoken)
    yield "colour", find_mistyped_colour(words, spoken)
    yield "ambiguous", find_ambiguous_colour(words, spoken)
    yield "position", place.word if place else None
    yield "shade", find_shade_comparison(words, spoken)


def _doubts(
    cue: str, words: Sequence[str], spoken: Spoken, earlier: Iterable[str]
) -> Iterator[tuple[str, str | None]]:
    yield from hints(cue, spoken)
    yield "room", find_thing_in_room(words, spoken)
    yield "repeat", cue if is_repeat(cue, earlier, spoken) else None
