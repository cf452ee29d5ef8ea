from random import Random

import pytest

from huecue.bots import Memory, choose_cue, choose_guess
from huecue.bots.memory import MOST_LESSONS_OF_A_CUE
from huecue.game.cell import CELLS, distance
from tests.bots.table import around, cell_like, colour_of, lesson, lightness, sight

PURPLE, PINK, TEAL = cell_like("#4b1a78"), cell_like("#ffa0c0"), cell_like("#20a8a0")


def guess(*cues, lessons=(), **changes):
    return choose_guess(sight(*cues, memories=(Memory(lessons),), **changes), "sharp", Random(0))


def cues_for(target, lessons, **changes):
    seen = sight(memories=(Memory(lessons),), **changes)
    return {choose_cue(seen, target, "sharp", Random(seed)) for seed in range(12)}


@pytest.mark.parametrize("cue", ["honeymoon", "zzyzx", "Kevin Bacon"])
@pytest.mark.parametrize("pawns", [(), (PURPLE,), (PINK,) * 9], ids=["none", "hit", "all missed"])
def test_a_private_joke_works_the_second_time(cue, pawns):
    placed = guess(cue, lessons=[lesson(cue, PURPLE, *pawns)])
    assert placed.understood
    assert distance(placed.cell, PURPLE) <= 2


@pytest.mark.parametrize("wrong", [PINK, TEAL])
def test_it_keeps_to_a_joke_that_the_others_miss_a_second_time(wrong):
    lessons = [lesson("honeymoon", PURPLE, wrong, wrong, wrong)]
    assert distance(guess("honeymoon", lessons=lessons, pawns=(wrong,)).cell, PURPLE) <= 2


def test_a_joke_can_be_about_any_part_of_the_board():
    for target in CELLS[::13]:
        placed = guess("honeymoon", lessons=[lesson("honeymoon", target, PINK, PINK)])
        assert distance(placed.cell, target) <= 2, target


@pytest.mark.parametrize("typed", ["HONEYMOON!", "honey-moon", "honeymoons", "hóneymoon"])
def test_a_joke_is_known_however_either_giver_typed_it(typed):
    for first, second in (("honeymoon", typed), (typed, "honeymoon")):
        assert distance(guess(second, lessons=[lesson(first, PURPLE)]).cell, PURPLE) <= 2


@pytest.mark.parametrize("cue", ["banana", "grass", "sky", "tomato", "carrot"])
@pytest.mark.parametrize("pawns", [(), (PURPLE,) * 9], ids=["none", "all hit"])
def test_one_odd_round_does_not_make_it_forget(cue, pawns):
    after = guess(cue, lessons=[lesson(cue, PURPLE, *pawns)])
    assert distance(after.cell, guess(cue).cell) <= 1


def test_a_table_that_always_means_something_else_wins_in_the_end():
    lessons = [lesson("banana", PURPLE, PURPLE, PURPLE) for _ in range(6)]
    assert distance(guess("banana", lessons=lessons).cell, PURPLE) <= 2


def test_two_meanings_are_not_averaged_and_the_other_cue_chooses_between_them():
    lessons = [lesson("zzyzx", PURPLE), lesson("zzyzx", TEAL)]
    alone = guess("zzyzx", lessons=lessons).cell
    assert min(distance(alone, PURPLE), distance(alone, TEAL)) <= 1
    assert distance(guess("plum", "zzyzx", lessons=lessons).cell, PURPLE) <= 2
    assert distance(guess("lagoon", "zzyzx", lessons=lessons).cell, TEAL) <= 2


def test_a_computers_cue_teaches_where_people_went_and_not_its_target():
    placed = guess("zzyzx", lessons=[lesson("zzyzx", PURPLE, TEAL, by_computer=True)])
    assert distance(placed.cell, TEAL) <= 2
    assert not guess("zzyzx", lessons=[lesson("zzyzx", PURPLE, by_computer=True)]).understood


def test_the_pawns_decide_between_two_targets():
    for favourite in (PURPLE, TEAL):
        lessons = [lesson("zzyzx", each, favourite, favourite) for each in (PURPLE, TEAL)]
        assert distance(guess("zzyzx", lessons=lessons).cell, favourite) <= 2


def test_a_joke_can_be_modified():
    lessons = [lesson("zzyzx", TEAL)]
    plain, dark = (guess(cue, lessons=lessons).cell for cue in ("zzyzx", "dark zzyzx"))
    assert lightness(colour_of(dark)) < lightness(colour_of(plain))
    assert distance(dark, plain) <= 5


@pytest.mark.parametrize("cue", ["darker", "same again"])
def test_a_second_cue_that_leans_on_the_first_teaches_nothing(cue):
    lessons = [lesson(cue, PURPLE, PURPLE, is_second=True)]
    assert guess("sky", cue, lessons=lessons) == guess("sky", cue)
    assert cue not in cues_for(PURPLE, lessons, cues=("plum",), max_words=2)


def test_a_word_of_one_language_teaches_nothing_about_its_namesake_in_another():
    lessons = [lesson("air", PURPLE, language="id") for _ in range(6)]
    assert guess("air", lessons=lessons) == guess("air")
    assert distance(guess("air", lessons=lessons, cue_languages=("id",)).cell, PURPLE) <= 2


def test_a_joke_is_shared_by_guests_of_every_language():
    placed = guess("zzyzx", lessons=[lesson("zzyzx", PURPLE, language="id")])
    assert distance(placed.cell, PURPLE) <= 2


def test_the_present_game_and_the_house_both_count():
    memories = (Memory([lesson("zzyzx", PURPLE)]), Memory([lesson("qwxz", TEAL)]))
    for cue, target in (("zzyzx", PURPLE), ("qwxz", TEAL)):
        placed = choose_guess(sight(cue, memories=memories), "sharp", Random(0))
        assert distance(placed.cell, target) <= 2


def test_it_may_give_the_joke_itself_but_only_for_that_colour_and_once_a_game():
    lessons = [lesson("honeymoon", PURPLE, PINK)]
    assert "honeymoon" in cues_for(PURPLE, lessons)
    assert "honeymoon" not in cues_for(TEAL, lessons)
    assert "honeymoon" not in cues_for(PURPLE, lessons, earlier_cues=("Honeymoon",))


@pytest.mark.parametrize(
    "odd",
    [
        lesson("banana", PURPLE),
        lesson("our honeymoon", PURPLE),
        lesson("bullshit", PURPLE),
        lesson("mudik", PURPLE, language="id"),
    ],
    ids=["misleading", "too long", "rude", "in another language"],
)
def test_it_does_not_repeat_every_cue_that_it_has_heard(odd):
    assert odd.text not in cues_for(PURPLE, [odd])


def test_only_a_cues_latest_lessons_are_kept():
    lessons = [lesson("zzyzx", cell) for cell in CELLS]
    assert Memory(lessons).lessons_of("zzyzx", "en") == lessons[-MOST_LESSONS_OF_A_CUE:]


@pytest.mark.parametrize("cue", ["honeymoon", "zzyzx"])
@pytest.mark.parametrize("misses", [1, 5, 11])
def test_a_joke_that_only_one_friend_understood_is_learned(cue, misses):
    for target in CELLS[::41]:
        placed = guess(cue, lessons=[lesson(cue, target, target, *(PINK,) * misses)])
        assert distance(placed.cell, target) <= 2, target


def test_a_joke_outweighs_a_table_of_pawns_that_have_forgotten_it():
    lessons = [lesson("honeymoon", PURPLE, PURPLE, PINK)]
    assert distance(guess("honeymoon", lessons=lessons, pawns=around(PINK)).cell, PURPLE) <= 1


def test_the_pawns_of_one_round_shift_even_a_sure_word():
    usual, theirs = guess("lime").cell, cell_like("#18ad2c")
    taught = guess("lime", lessons=[lesson("lime", theirs, *around(theirs))]).cell
    alone = guess("lime", lessons=[lesson("lime", theirs)]).cell
    assert distance(taught, theirs) < distance(alone, theirs) <= distance(usual, theirs)


def test_a_word_that_was_played_in_its_usual_sense_still_follows_the_pawns():
    red, green = guess("apple").cell, guess("green apple").cell
    placed = guess("apple", lessons=[lesson("apple", red)], pawns=around(green))
    assert distance(placed.cell, green) <= 2
