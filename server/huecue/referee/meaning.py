"""Judging what a cue is said to mean in another language.

The referee cannot tell whether a meaning is true. It sees to it that a meaning gives away no more
than its cue: it is no longer, names no colour, and steers only if the cue does.
"""

from collections.abc import Sequence
from functools import partial

from huecue.game.refusal import Refusal
from huecue.referee.colour_name import find_colour_name
from huecue.referee.cue import MAX_CUE_LENGTH, hints, judge_cue
from huecue.referee.disguise import normalised
from huecue.referee.emoji_name import emoji_as_one_word
from huecue.referee.listed import Spoken, listed_words, spoken_languages
from huecue.referee.rude import is_rude_cue
from huecue.referee.text import fits_on_screen, visible
from huecue.referee.word_count import word_count


def is_fair_meaning(meaning: str, language: str) -> bool:
    """Whether a translation into `language` may be shown. "Rosa", for a rose, would say pink."""
    words = meaning.split()
    if find_colour_name(words, spoken_languages(language)) or is_rude_cue(words, language):
        return False
    return fits_on_screen(meaning, MAX_CUE_LENGTH)


def judge_meaning(
    text: str,
    cue: str,
    *,
    readers: Sequence[str],
    cue_languages: Sequence[str],
    max_words: int | None = None,
    confirmed: bool = False,
    family_filter: bool = True,
) -> str:
    """A typed meaning as the screens show it, or a `Refusal`.

    `readers` are the languages of those who are shown it, of which there is at least one.
    `cue_languages` are those that the cue was judged in. `max_words` is the cue's own limit,
    which an emoji's name may be longer than.
    """
    text, most = visible(text), word_count(cue)
    most, counted = min(most, max_words or most), emoji_as_one_word(text)
    if _count_without_links(counted, spoken_languages(*readers)) > most:
        raise Refusal("meaning_too_long", "A meaning has no more words than its cue.", max=most)
    judge = partial(
        judge_cue,
        text,
        max_words=max(most, word_count(counted)),
        other_languages=cue_languages,
        family_filter=family_filter,
    )
    in_cue = {kind for kind, word in hints(cue, spoken_languages(*cue_languages)) if word}
    # Each reader takes it in their own language, in which it may be a colour or rude.
    for reader in readers:
        meaning = judge(language=reader, confirmed=True)
        for kind, word in hints(meaning, spoken_languages(reader, *cue_languages)):
            if word and kind not in in_cue:
                raise Refusal("meaning_adds_hint", "A meaning may not add a hint.", word=word)
    # The giver is asked about a doubt only once nothing else stands in the way.
    return judge(language=readers[0], confirmed=confirmed)


def _count_without_links(meaning: str, spoken: Spoken) -> int:
    """One language needs an "of" where another has none: "lotus flower" is "flor de loto"."""
    links = listed_words(spoken, "counting", "links")
    return word_count(" ".join(word for word in meaning.split() if normalised(word) not in links))
