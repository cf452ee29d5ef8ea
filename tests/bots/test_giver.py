from functools import cache
from random import Random
from unittest.mock import Mock

import pytest

from huecue.bots import choose_cue, choose_guess, choose_target
from huecue.bots.candidates import names_near
from huecue.bots.knowledge import KNOWLEDGE
from huecue.bots.spelling import lookup_key
from huecue.game.cell import CELLS, distance
from huecue.game.refusal import Refusal
from huecue.game.scoring import points
from huecue.referee import judge_cue
from huecue.referee.colour_name import find_colour_name, find_mistyped_colour
from huecue.referee.word_count import split_glued_words
from tests.bots.table import BOARD, cell_like, colour_of, pictured, sight

LANGUAGES = ["en", "es", "id"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cell_has_an_allowed_word_that_leads_a_guesser_to_score(language):
    vocabulary = KNOWLEDGE.vocabularies(language)[0]

    @cache
    def guess(word):
        return choose_guess(sight(word, language=language), "sharp", Random(0)).cell

    unreached = set(CELLS)
    while unreached:
        target = min(unreached)
        words = (name.text for name in names_near(colour_of(target), vocabulary, 1, used=()))
        pawns = map(guess, filter(allowed, words))
        pawn = next((pawn for pawn in pawns if points(pawn=pawn, target=target)), None)
        assert pawn, f"no word scores on {target}"
        unreached = {cell for cell in unreached if not points(pawn=pawn, target=cell)}


def test_nothing_that_a_computer_may_say_looks_like_a_typo_or_like_glued_words():
    names = {name.text for code in LANGUAGES for name in KNOWLEDGE.vocabularies(code)[0].cue_names}
    said = (name for name in names if not find_colour_name(name.split(), tuple(LANGUAGES)))
    assert {name for name in said if find_mistyped_colour(name.split(), ("en",))} == set()
    assert {name for name in names if split_glued_words(name) != name} == set()


def allowed(word):
    try:
        return all(judge_cue(word, max_words=1, language=language) for language in LANGUAGES)
    except Refusal:
        return False


@cache
def sharp_cues(language):
    """The sharp level's first cue for cells from all over the board."""
    return {at: choose_cue(sight(language=language), at, "sharp", Random(0)) for at in CELLS[::11]}


@pytest.mark.parametrize("language", LANGUAGES)
def test_its_cues_lead_a_guesser_into_the_frame_more_often_than_not(language):
    framed = [
        distance(choose_guess(sight(cue, language=language), "sharp", Random(0)).cell, target) <= 1
        for target, cue in sharp_cues(language).items()
    ]
    assert sum(framed) > 0.7 * len(framed)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("max_words", [1, 2])
def test_forty_cues_for_one_cell_are_all_new_and_allowed(language, max_words):
    earlier = ()
    for seed in range(40):
        seen = sight(*earlier[:1], language=language, earlier_cues=earlier, max_words=max_words)
        cue = choose_cue(seen, cell_like("#207874"), "easy", Random(seed))
        assert judge_cue(cue, max_words=max_words, language=language, earlier=earlier) == cue
        earlier += (cue,)
    assert len(set(map(lookup_key, earlier))) == 40


def test_a_cue_that_the_referee_refuses_is_passed_over(monkeypatch):
    target = cell_like("#ffe030")
    favourite = choose_cue(sight(), target, "sharp", Random(0))

    def strict(text, **_):
        if text == favourite:
            raise Refusal("cue_doubtful", "In the room.")

    monkeypatch.setattr("huecue.bots.giver.judge_cue", strict)
    assert choose_cue(sight(), target, "sharp", Random(0)) != favourite


@pytest.mark.parametrize(
    ("language", "spoken"), [("en", "en"), ("es", "es"), ("id", "id"), ("sw", "en")]
)
def test_it_gives_familiar_names_in_the_rooms_language_or_else_in_english(language, spoken):
    familiar = {name.text for name in KNOWLEDGE.vocabularies(spoken)[0].cue_names}
    cues = {choose_cue(sight(language=language), at, "normal", Random(0)) for at in CELLS[::40]}
    assert cues <= familiar


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_prefers_everyday_things_to_brands_and_characters(language):
    cues = sharp_cues(language).values()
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


@pytest.mark.parametrize(
    ("choose", "arguments"),
    [(choose_target, [CELLS[:4]]), (choose_cue, [CELLS[200]]), (choose_guess, [])],
)
def test_a_move_calls_breathe_and_is_not_changed_by_it(choose, arguments):
    def move(*positional, **named):
        return choose(sight("lime"), *arguments, "easy", Random(2), *positional, **named)

    expected = move()
    by_position, by_keyword = Mock(), Mock()
    assert move(by_position) == move(breathe=by_keyword) == expected
    assert by_position.called
    assert by_keyword.called
