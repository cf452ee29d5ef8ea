"""Typed meanings, and the translations that may be shown."""

import pytest

from huecue.game.refusal import Refusal
from huecue.referee.meaning import is_fair_meaning, judge_meaning


def answer(text, cue, readers=("en",), **how):
    try:
        return judge_meaning(text, cue, readers=readers, cue_languages=("id", "id"), **how)
    except Refusal as refusal:
        return refusal.code


@pytest.mark.parametrize(
    ("text", "cue", "reader", "shown"),
    [
        (" “Curry!” ", "rendang", "en", "Curry"),
        ("beef curry", "rendang sapi", "en", "beef curry"),
        ("curry", "rendang sapi", "en", "curry"),
        ("flor de loto", "bunga teratai", "es", "flor de loto"),
        ("the sea", "segara", "en", "the sea"),
        ("darker", "gelapan", "en", "darker"),
        ("arriba", "atas", "es", "arriba"),
    ],
)
def test_a_meaning_that_says_what_its_cue_says_is_tidied_and_shown(text, cue, reader, shown):
    assert answer(text, cue, [reader], confirmed=True) == shown


@pytest.mark.parametrize(
    ("text", "reader", "code"),
    [
        ("beef curry", "en", "meaning_too_long"),
        ("BeefCurry", "en", "meaning_too_long"),
        ("beef_curry", "en", "meaning_too_long"),
        ("brown", "en", "cue_colour"),
        ("marrón", "en", "cue_colour"),
        ("rosa", "es", "cue_colour"),
        ("bronw", "en", "cue_colour"),
        ("grean", "en", "meaning_adds_hint"),
        ("café", "es", "meaning_adds_hint"),
        ("darker", "en", "meaning_adds_hint"),
        ("izquierda", "es", "meaning_adds_hint"),
        ("B3", "en", "cue_coordinate"),
        ("🟤", "en", "cue_colour"),
        ("culo", "es", "cue_rude"),
        (" ", "en", "cue_word_count"),
        ("x" * 41, "en", "cue_too_long"),
    ],
)
def test_a_meaning_that_gives_more_away_cannot_even_be_confirmed(text, reader, code):
    assert answer(text, "rendang", [reader]) == code
    assert answer(text, "rendang", [reader], confirmed=True) == code


def test_a_meaning_is_judged_for_each_of_its_readers():
    assert answer("Colorado", "rendang", ["en"]) == "Colorado"
    assert answer("Colorado", "rendang", ["en", "es"]) == "cue_colour"


def test_a_thing_in_the_room_is_asked_about():
    assert answer("vase", "kendi") == "cue_doubtful"
    assert answer("vase", "kendi", confirmed=True) == "vase"


def test_without_the_family_filter_a_meaning_may_be_rude():
    assert answer("shit", "kotoran", family_filter=False) == "shit"


@pytest.mark.parametrize(
    ("meaning", "language", "fair"),
    [
        ("rosa", "es", False),
        ("vino blanco", "es", False),
        ("bawang merah", "id", False),
        ("polla", "es", False),
        ("café", "es", True),
        ("blueberry", "en", True),
    ],
)
def test_a_translation_may_not_name_a_colour_or_be_rude(meaning, language, fair):
    assert is_fair_meaning(meaning, language) is fair
