"""Cues that say what the colour is not, or that it is more or less of something."""

from math import dist
from random import Random

import pytest

from huecue.bots import Memory, choose_guess, guess_line
from huecue.bots.modifiers import read_modifiers
from huecue.game.cell import distance
from huecue.language.data_file import DataFileError
from tests.bots.table import BOARD, cell_like, colour_of, lesson, lightness, pictured, sight

PURPLE, TEAL = cell_like("#4b1a78"), cell_like("#20a8a0")
NOT_LIME = [
    *(("en", cue) for cue in ("not lime", "no lime", "less lime", "too lime", "not quite lime")),
    *(("es", cue) for cue in ("no lima", "sin lima", "menos lima", "no es lima", "lima no")),
    *(("id", cue) for cue in ("bukan limau", "tanpa limau", "kurang limau", "bukan jeruk nipis")),
]
BANANA = {"en": "banana", "es": "plátano", "id": "pisang"}


def guess(*cues, language="en", **changes):
    placed = choose_guess(sight(*cues, language=language, **changes), "sharp", Random(0))
    assert placed.understood
    return placed.cell


def redness(cell):
    return colour_of(cell)[1]


@pytest.mark.parametrize(("language", "cue"), NOT_LIME)
def test_not_lime_moves_it_away_from_lime_and_keeps_it_green(language, cue):
    lime = colour_of(guess("lime"))
    before, after = guess("frog"), guess("frog", cue, cue_languages=("en", language))
    assert dist(colour_of(after), lime) > dist(colour_of(before), lime) + 0.02
    assert 1 <= distance(after, before) <= 3


@pytest.mark.parametrize("thing", ["lime", "banana", "sky", "carrot"])
@pytest.mark.parametrize("is_second", [False, True])
def test_with_nothing_else_to_go_by_it_stays_near_the_thing_but_not_on_it(thing, is_second):
    cues = (thing, f"not {thing}") if is_second else (f"not {thing}",)
    assert 2 <= distance(guess(*cues), guess(thing)) <= 5


def test_it_leaves_the_pawns_that_the_giver_says_are_wrong():
    lime = guess("lime")
    for first in ("frog", None):
        placed = guess(first, "not lime", pawns=(lime,), answers=((lime,), ()))
        assert 2 <= distance(placed, lime) <= 6


@pytest.mark.parametrize(
    ("language", "cue"),
    [
        *(("en", cue) for cue in ("less ripe", "not ripe", "too ripe", "not so ripe")),
        *(("es", cue) for cue in ("menos maduro", "menos madura", "poco maduro", "no tan maduro")),
        *(("id", cue) for cue in ("kurang matang", "belum matang", "tidak terlalu matang")),
    ],
)
def test_less_ripe_makes_a_banana_greener_and_no_paler(language, cue):
    before = guess(BANANA[language], language=language)
    after = guess(BANANA[language], cue, language=language)
    assert redness(after) < redness(before) - 0.02
    assert lightness(colour_of(after)) <= lightness(colour_of(before))
    assert distance(after, guess("unripe banana")) <= 2


@pytest.mark.parametrize(
    ("language", "cue"),
    [("en", "banana not ripe"), ("es", "plátano no maduro"), ("id", "pisang belum matang")],
)
def test_a_banana_that_is_not_ripe_is_unripe(language, cue):
    assert distance(guess(cue, language=language), guess("unripe banana")) <= 1


@pytest.mark.parametrize(
    ("language", "cue"), [("en", "riper"), ("es", "más maduro"), ("id", "lebih matang")]
)
def test_riper_makes_an_unripe_banana_less_green(language, cue):
    after = guess("unripe banana", cue, cue_languages=("en", language))
    assert redness(after) > redness(guess("unripe banana"))


@pytest.mark.parametrize(
    ("language", "lighter", "darker"),
    [
        ("en", "less dark", "more dark"),
        ("en", "not darker", "no darker"),
        ("en", "not too dark", "not dark enough"),
        ("en", "not very dark", "not very pale"),
        ("en", "too dark", "no, dark"),
        ("es", "menos oscuro", "no más oscuro"),
        ("es", "poco oscuro", "un poco oscuro"),
        ("es", "más clara", "menos clara"),
        ("es", "no tan oscuro", "no suficientemente oscuro"),
        ("id", "tidak terlalu gelap", "belum cukup gelap"),
        ("id", "jangan gelap", "gelap banget"),
    ],
)
def test_degrees_lead_the_right_way(language, lighter, darker):
    languages = {"cue_languages": ("en", language)}
    placed = (guess("grass", cue, **languages) for cue in (lighter, "grass", darker))
    light, middle, dark = (lightness(colour_of(cell)) for cell in placed)
    assert light > middle > dark


@pytest.mark.parametrize(("first", "word"), [("brick", "rusty"), ("mustard", "golden")])
def test_less_of_a_word_that_is_also_a_colour_leads_away_from_it(first, word):
    less, plain = (colour_of(guess(*cues)) for cues in ((first, f"less {word}"), (first,)))
    assert dist(less, pictured(word)) > dist(plain, pictured(word)) + 0.02


def test_a_negation_reaches_only_its_own_words():
    assert guess("frog", "no, lime") == guess("frog", "lime")
    assert distance(guess("cherry not lime"), guess("cherry")) <= 1
    assert distance(guess("not lime, cherry"), guess("cherry")) <= 1
    darker, plain = (colour_of(guess("frog", cue)) for cue in ("not lime darker", "not lime"))
    assert lightness(darker) < lightness(plain)
    assert pictured("forget me not") == pictured("forget-me-not") == pictured("forgetmenot")


def test_a_negation_teaches_nothing_as_a_second_cue():
    memories = (Memory([lesson("not lime", PURPLE, PURPLE, is_second=True)]),)
    assert guess("frog", "not lime", memories=memories) == guess("frog", "not lime")


def test_a_private_joke_can_be_negated():
    memories = (Memory([lesson("zzyzx", TEAL)]),)
    assert distance(guess("lagoon", "not zzyzx", memories=memories), TEAL) >= 2


def test_the_command_prints_the_cell_and_its_colour():
    cell = guess("not lime")
    assert guess_line("not lime", BOARD.cells, "en") == f"not lime\t{cell}\t{BOARD.cells[cell]}"


def test_an_opposite_must_be_a_modifier(tmp_path):
    (tmp_path / "modifiers.txt").write_text("light | vivid | tint | pull | en\n.5 | .5 | | | pale")
    (tmp_path / "opposites.txt").write_text("pale | drak")
    with pytest.raises(DataFileError, match=r"opposites\.txt, line 1: 'drak' is not in"):
        read_modifiers(tmp_path)
