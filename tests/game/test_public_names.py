"""The Python names that the docs show, called as the docs show them."""

from random import Random

import pytest

from huecue.bots import Guess, Lesson, Memory, Sight, choose_cue, choose_guess, choose_target
from huecue.game.refusal import Refusal
from huecue.game.scoring import giver_points, points
from huecue.referee import clean_name, initial, judge_cue, name_key
from huecue.referee.meaning import is_fair_meaning, judge_meaning
from huecue.rooms.boards import board


def test_the_referee():
    assert judge_cue("“Ripe  banana!”", max_words=2, language="en") == "Ripe banana"
    with pytest.raises(Refusal) as caught:
        judge_cue("oren", max_words=1, language="id", other_languages=["en"])
    assert caught.value.code == "cue_colour"


def test_the_scoring():
    assert (points(pawn="L14", target="M15"), giver_points(pawn="L14", target="M15")) == (2, 1)


def test_the_computers_moves_breathe_if_they_are_asked_to():
    colours, card, breaths = board("v1").cells, ("M15", "F2", "B17", "K25"), []
    lesson = Lesson("zzyzx", "en", False, False, colours["M15"], ())
    known = {"cue_languages": ("en",), "memories": (Memory([lesson]),)}
    giving = Sight("v1", colours, "en", (), (), (), (), 1)
    guessing = Sight("v1", colours, "en", ("zzyzx",), (), (), (), 1, **known)

    def both_ways(choose, *arguments):
        breaths.clear()
        chosen = choose(*arguments, "sharp", Random(1), breathe=lambda: breaths.append(1))
        assert breaths
        assert choose(*arguments, "sharp", Random(1)) == chosen
        return chosen

    assert both_ways(choose_target, giving, card) in card
    assert len(both_ways(choose_cue, giving, "M15").split()) == 1
    guess = both_ways(choose_guess, guessing)
    assert isinstance(guess, Guess)
    assert guess.understood
    assert points(pawn=guess.cell, target="M15") >= 2


def test_the_names_and_meanings():
    assert (clean_name(" Sari "), initial("sari")) == ("Sari", "S")
    assert name_key("B0b") == name_key("bob")
    assert judge_meaning("pisang", "banana", readers=["id"], cue_languages=["en"]) == "pisang"
    assert not is_fair_meaning("rosa", "es")
