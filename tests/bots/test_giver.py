from random import Random

import pytest

from huecue.bots import choose_cue, choose_guess, choose_target
from huecue.bots.lexicon import LEXICON
from huecue.bots.spelling import key
from huecue.game.cell import CELLS, steps
from huecue.game.refusal import Refusal
from huecue.referee import judge_cue
from huecue.referee.colour import mistyped_colour
from huecue.referee.word_count import unglued
from tests.bots.table import BOARD, cell_like, pictured, sight

LANGUAGES = ["en", "id"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cell_has_an_allowed_word_that_leads_a_guesser_to_score(language):
    words = [name.text for name in LEXICON.vocabularies(language)[0].givable if allowed(name.text)]
    led_to = {
        choose_guess(sight(word, language=language), "sharp", Random(0)).cell for word in words
    }
    assert [cell for cell in CELLS if all(steps(cell, pawn) > 2 for pawn in led_to)] == []


def test_nothing_that_a_computer_may_say_looks_like_a_typo_or_like_glued_words():
    names = {name.text for code in LANGUAGES for name in LEXICON.vocabularies(code)[0].givable}
    assert {name for name in names if mistyped_colour(name.split(), "en")} == set()
    assert {name for name in names if unglued(name) != name} == set()


def allowed(word):
    try:
        return all(judge_cue(word, max_words=1, language=language) for language in LANGUAGES)
    except Refusal:
        return False


@pytest.mark.parametrize("language", LANGUAGES)
def test_its_cues_lead_a_guesser_into_the_frame_more_often_than_not(language):
    targets = CELLS[::13]
    cues = (choose_cue(sight(language=language), at, "sharp", Random(0)) for at in targets)
    pawns = (choose_guess(sight(cue, language=language), "sharp", Random(0)).cell for cue in cues)
    framed = sum(steps(pawn, target) <= 1 for pawn, target in zip(pawns, targets, strict=True))
    assert framed > 0.7 * len(targets)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("max_words", [1, 2])
def test_forty_cues_for_one_cell_are_all_new_and_allowed(language, max_words):
    earlier = ()
    for seed in range(40):
        seen = sight(*earlier[:1], language=language, earlier_cues=earlier, max_words=max_words)
        cue = choose_cue(seen, cell_like("#207874"), "easy", Random(seed))
        assert judge_cue(cue, max_words=max_words, language=language, earlier=earlier) == cue
        earlier += (cue,)
    assert len(set(map(key, earlier))) == 40


def test_a_cue_that_the_referee_refuses_is_passed_over(monkeypatch):
    target = cell_like("#ffe030")
    favourite = choose_cue(sight(), target, "sharp", Random(0))

    def strict(text, **_):
        if text == favourite:
            raise Refusal("cue_doubtful", "In the room.")

    monkeypatch.setattr("huecue.bots.giver.judge_cue", strict)
    assert choose_cue(sight(), target, "sharp", Random(0)) != favourite


@pytest.mark.parametrize(("language", "spoken"), [("en", "en"), ("id", "id"), ("sw", "en")])
def test_it_gives_familiar_names_in_the_rooms_language_or_else_in_english(language, spoken):
    familiar = {name.text for name in LEXICON.vocabularies(spoken)[0].givable}
    cues = {choose_cue(sight(language=language), at, "easy", Random(0)) for at in CELLS[::40]}
    assert cues <= familiar


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_prefers_everyday_things_to_brands_and_characters(language):
    cues = [choose_cue(sight(language=language), at, "sharp", Random(0)) for at in CELLS[::7]]
    assert sum(cue[0].isupper() for cue in cues) < 0.15 * len(cues)


def test_the_second_cue_leans_away_from_where_the_pawns_went_wrong():
    target = cell_like("#f88020")

    def redness(pawn):
        seen = sight(None, pawns=(cell_like(pawn),), max_words=2)
        return sum(pictured(choose_cue(seen, target, "sharp", Random(n)))[1] for n in range(5))

    assert redness(pawn="#f8c030") > redness(pawn="#e83020")


def test_it_picks_the_colour_that_it_can_describe_best():
    nameless, vivid = cell_like("#afab37"), cell_like("#fc7018")
    for card in ([nameless, vivid], [vivid, nameless]):
        assert choose_target(sight(), card, "sharp", Random(0)) == vivid


def test_it_reads_the_board_that_it_is_given():
    turned = dict(zip(CELLS, (BOARD.cells[cell] for cell in reversed(CELLS)), strict=True))
    target = cell_like("#ffe030")
    opposite = CELLS[-1 - CELLS.index(target)]
    cue = choose_cue(sight(), target, "sharp", Random(0))
    assert choose_cue(sight(board="turned", colours=turned), opposite, "sharp", Random(0)) == cue


def test_a_move_made_during_anothers_pause_changes_neither():
    def inner():
        return choose_guess(sight("langit", language="id"), "easy", Random(1))

    def outer(breathe):
        return choose_cue(sight("lime", max_words=2), CELLS[200], "easy", Random(2), breathe)

    during = []
    assert outer(lambda: during.append(inner())) == outer(lambda: None)
    assert len(during) > 20
    assert set(during) == {inner()}
