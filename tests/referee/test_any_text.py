"""Whatever a phone sends, the referee answers, and soon."""

import time
import unicodedata
from contextlib import suppress

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from huecue.game.refusal import Refusal
from huecue.referee import clean_name, initial, judge_cue, name_key
from huecue.referee.emoji_name import has_emoji
from tests.referee.verdict import verdict

AWKWARD = [
    *" -_.,*!'\"“#(2²15MIñÑ¡¿?аν张ßİ🍌🏽🏴🇮علकि",
    *"\u200d\u200c\u202e\u0301\u0303\ufe0f\u20e3\u3164\ud83d\x00\U000e0067",
    *("red", "dark", "top", "row", "kiri", "belas", "sofa", "reed", "a "),
]
any_character = st.characters(exclude_categories=())
texts = st.lists(st.sampled_from(AWKWARD) | any_character, max_size=12).map("".join)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=400)


def is_safe_to_show(text: str) -> bool:
    unsafe = any(unicodedata.category(point) in ("Cc", "Cs") for point in text)
    return text == text.strip() != "" and not unsafe and not regex.search(r"\p{Bidi_C}", text)


@seeded
@given(texts, st.sampled_from(["en", "id", "es"]), st.integers(1, 3))
def test_any_text_is_a_showable_cue_or_is_refused(text: str, language: str, words: int) -> None:
    try:
        cue = judge_cue(text, max_words=words, language=language)
    except Refusal as refusal:
        for param in refusal.params.values():
            assert is_safe_to_show(str(param))
    else:
        assert is_safe_to_show(cue)
        assert not has_emoji(cue)
        most = len(cue) if has_emoji(text) else words  # a name can have several words
        assert judge_cue(cue, max_words=most, language=language) == cue


@seeded
@given(texts)
def test_any_text_is_a_showable_name_or_is_refused(text: str) -> None:
    try:
        name = clean_name(text)
    except Refusal:
        return
    assert is_safe_to_show(name)
    assert clean_name(name) == name
    assert name_key(name) == name_key(f" {name}\u200b") != ""
    assert len(regex.findall(r"\X", initial(name))) == 1


@pytest.mark.parametrize(
    "unit",
    ["a", "red", "1!", "1 ", '"', "'.", "' ", "a*", "\u0301", "ع\u200c", "🐸\u200d", "ﷺ", "㍿"],
)
def test_long_repetitive_text_is_answered_at_once(unit: str) -> None:
    verdict("wаrm ŭp")
    clean_name("Ꮪam")
    started = time.process_time()
    for length in (20, 40, 2000):
        text = (unit * length)[:length]
        verdict(text)
        with suppress(Refusal):
            name_key(clean_name(text))
    # Far above the usual few milliseconds, and far below what backtracking would take.
    assert time.process_time() - started < 0.5
