from math import dist
from random import Random
from statistics import mean

import pytest

from huecue.bots import choose_guess
from huecue.bots.evidence import best_cell, expected_points
from huecue.game.cell import CELLS, cell, distance
from huecue.game.scoring import points
from tests.bots.table import around, cell_like, colour_of, lightness, sight


def sharp(seen):
    return choose_guess(seen, "sharp", Random(0))


@pytest.mark.parametrize(
    ("cue", "language", "colour"),
    [
        ("banana", "en", "#ffe030"),
        ("Barbie", "en", "#ff50a0"),
        ("sky", "en", "#78c0f8"),
        ("terong", "id", "#581c68"),
        ("darah", "id", "#b00810"),
    ],
)
def test_a_pawn_goes_near_the_colour_of_the_cue(cue, language, colour):
    guess = sharp(sight(cue, language=language))
    assert guess.understood
    assert distance(guess.cell, cell_like(colour)) <= 2


def test_a_taken_cell_gives_way_to_a_neighbour():
    first = sharp(sight("banana")).cell
    assert distance(sharp(sight("banana", pawns=(first,))).cell, first) == 1


def test_the_best_cell_is_the_one_that_scores_most_not_the_likeliest():
    likely = {"C3": 0.28, "J19": 0.24, "J20": 0.24, "J21": 0.24}
    assert best_cell([likely.get(name, 0.0) for name in CELLS], taken=()) == "J20"


@pytest.mark.parametrize("pawn", ["A1", "B29", "H15", "P30"])
def test_the_expected_score_follows_the_games_scoring_over_the_whole_board(pawn):
    random = Random(0)
    weights = [random.random() for _ in CELLS]
    by_the_rules = sum(w * points(pawn=pawn, target=c) for w, c in zip(weights, CELLS, strict=True))
    assert expected_points(pawn, weights) == pytest.approx(by_the_rules)


def test_the_first_cue_settles_what_the_second_leaves_open():
    green, red = sharp(sight("lime", "apple")).cell, sharp(sight("blood", "apple")).cell
    assert colour_of(green)[1] < 0 < colour_of(red)[1]


@pytest.mark.parametrize(
    ("language", "first", "second"), [("en", "sky", "darker"), ("id", "langit", "lebih gelap")]
)
def test_darker_as_a_second_cue_corrects_the_first(language, first, second):
    before = sharp(sight(first, language=language))
    after = sharp(sight(first, second, language=language))
    assert after.understood
    assert lightness(colour_of(after.cell)) < lightness(colour_of(before.cell))
    assert distance(after.cell, before.cell) <= 4


def test_darker_after_a_cue_said_aloud_corrects_the_pawns():
    pawn = cell_like("#78c0f8")
    guess = sharp(sight(None, "darker", pawns=(pawn,)))
    assert lightness(colour_of(guess.cell)) < lightness(colour_of(pawn))
    assert distance(guess.cell, pawn) <= 4


@pytest.mark.parametrize("cue", [None, "zzyzx"])
def test_without_a_cue_that_it_knows_it_says_so_and_follows_the_others(cue):
    own, other = cell("D5"), cell("L22")
    guess = sharp(sight(cue, pawns=(own, other), own_pawns=(own,)))
    assert not guess.understood
    assert distance(guess.cell, other) == 1


def test_an_unknown_second_cue_leaves_the_first():
    guess = sharp(sight("banana", "zzyzx"))
    assert (guess.cell, guess.understood) == (sharp(sight("banana")).cell, False)


def test_with_nothing_to_go_on_it_takes_any_free_cell():
    taken = CELLS[:-1]
    assert sharp(sight(None, pawns=taken, own_pawns=taken)).cell == CELLS[-1]


def test_a_higher_level_pictures_a_cue_more_truly():
    truth = colour_of(sharp(sight("salmon")).cell)

    def error(level):
        guesses = (choose_guess(sight("salmon"), level, Random(seed)) for seed in range(40))
        return mean(dist(colour_of(guess.cell), truth) for guess in guesses)

    assert error("easy") > error("normal") > error("sharp")


def test_peoples_pawns_outweigh_its_own_idea_once_they_are_more_than_three():
    own, theirs = sharp(sight("banana")).cell, cell_like("#b3cf11")
    assert distance(own, theirs) >= 4
    assert distance(sharp(sight("banana", pawns=around(theirs)[:1])).cell, own) <= 1
    assert distance(sharp(sight("banana", pawns=around(theirs), blocked=())).cell, theirs) <= 1


def test_pawns_that_are_not_peoples_answers_count_for_little():
    own, pawns = sharp(sight("banana")).cell, around(cell_like("#b3cf11"))
    assert distance(sharp(sight("banana", pawns=pawns, answers=((),))).cell, own) <= 1


def test_pawns_count_for_the_cue_that_they_answered():
    red, pawns = sharp(sight("tomato")).cell, around(cell_like("#80c830"))
    corrected = sharp(sight("apple", "tomato", pawns=pawns, answers=(pawns, ())))
    confirmed = sharp(sight("apple", "fruit", pawns=pawns, answers=((), pawns)))
    assert distance(corrected.cell, red) <= 1
    assert distance(confirmed.cell, cell_like("#80c830")) <= 2
