"""In Gentle, and at the easy level, a computer's cues are words that a child of eight knows."""

from functools import cache
from random import Random

import pytest

from huecue import bots
from huecue.bots.giver import is_allowed
from huecue.bots.knowledge import DATA, KNOWLEDGE, Knowledge, read_easy_words
from huecue.game.cell import CELLS, distance
from tests.bots.table import BOARD, cell_like, lesson, sight
from tests.support.table import Table

LANGUAGES = ["en", "es", "id"]
FOR_CHILDREN = [("easy", False), ("sharp", True)]


@cache
def listed(language):
    """With each modifier in all its forms."""
    grammar, words = KNOWLEDGE.vocabularies(language)[0].grammar, read_easy_words(DATA, language)
    modifiers = KNOWLEDGE.vocabularies(language)[0].cue_modifiers
    return {*words, *(f for w in words if w in modifiers for f in grammar.adjective_forms(w))}


def is_easy(cue, language):
    return cue in listed(language) or set(cue.split()) <= listed(language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_listed_word_is_known_and_listed_once(language):
    vocabulary, words = KNOWLEDGE.vocabularies(language)[0], read_easy_words(DATA, language)
    names = {name.text for name in vocabulary.easy_names}
    assert set(words) - {*names, *vocabulary.cue_modifiers} <= {
        *vocabulary.grammar.corrections.values()
    }
    assert len(words) == len(vocabulary.easy) > 500


def test_hard_words_are_not_listed():
    hard = {"vermilion", "malachite", "chardonnay", "wine", "bermellón", "malaquita", "zamrud"}
    assert all(hard.isdisjoint(listed(language)) for language in LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_easy_names_lead_to_every_cell_and_into_most_frames(language):
    seen = sight(language=language, max_words=2)
    names = (name.text for name in KNOWLEDGE.vocabularies(language)[0].easy_names)
    pawns = {
        bots.choose_guess(sight(name, language=language), "sharp", Random(0)).cell
        for name in names
        if is_allowed(name, seen, ())
    }
    steps = [min(distance(cell, pawn) for pawn in pawns) for cell in CELLS]
    assert max(steps) <= 2
    assert sum(step <= 1 for step in steps) > 0.9 * len(CELLS)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("level", "gentle"), FOR_CHILDREN)
def test_both_its_cues_are_easy_all_over_the_board(language, level, gentle):
    seen, cues = {"language": language, "gentle": gentle, "max_words": 3}, []
    for target, pawn in zip(CELLS[::19], CELLS[2::19], strict=False):
        first = bots.choose_cue(sight(**seen), target, level, Random(target))
        second = bots.choose_cue(sight(first, pawns=(pawn,), **seen), target, level, Random(0))
        cues += [first, second]
    assert [cue for cue in cues if not is_easy(cue, language)] == []


def test_for_grown_ups_a_better_computer_still_has_its_rarer_words():
    cues = [bots.choose_cue(sight(), target, "sharp", Random(0)) for target in CELLS[::19]]
    assert sum(not is_easy(cue, "en") for cue in cues) > len(cues) / 3


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("level", "gentle"), FOR_CHILDREN)
@pytest.mark.parametrize("theme", ["treasure", "plant", "drink"])
def test_its_themed_cues_are_easy(language, level, gentle, theme):
    seen = sight(language=language, gentle=gentle, max_words=2)
    cues = {bots.choose_themed_cue(seen, theme, at, level, Random(0)) for at in CELLS[::37]} - {
        None
    }
    assert len(cues) >= 3
    assert cues <= listed(language)


def test_the_gentle_finals_cues_are_easy_in_every_language_and_still_vary():
    finals = [bots.final_cues(BOARD.cells, Random(seed), gentle=True) for seed in range(100)]
    wordings = {each for _, cues in finals for cue in cues for each in cue.items()}
    assert {text for language, text in wordings if not is_easy(text, language)} == set()
    assert len({frozenset(cue["en"] for cue in cues) for _, cues in finals}) > 60


@pytest.mark.parametrize(("joke", "is_repeated"), [("wedding", True), ("chardonnay", False)])
def test_it_repeats_a_tables_joke_to_children_only_if_the_word_is_easy(joke, is_repeated):
    purple = cell_like("#4b1a78")
    seen = sight(gentle=True, memories=(bots.Memory([lesson(joke, purple, purple)] * 4),))
    cues = {bots.choose_cue(seen, purple, "sharp", Random(seed)) for seed in range(12)}
    assert (joke in cues) == is_repeated


def test_it_still_understands_hard_words():
    guesses = (sight("vermilion", gentle=gentle) for gentle in (False, True))
    usual, gentle = (bots.choose_guess(seen, "sharp", Random(0)) for seen in guesses)
    assert gentle == usual
    assert gentle.understood


def test_a_language_with_no_list_keeps_its_familiar_names(tmp_path):
    (tmp_path / "concepts").mkdir()
    (tmp_path / "concepts" / "fruit.txt").write_text("colour | sure | fr\nffe135 | 5 | *banane\n")
    (tmp_path / "modifiers.txt").write_text("light | vivid | tint | pull | fr\n.5 | .5 | | | pâle")
    vocabulary = Knowledge(tmp_path).vocabularies("fr")[0].for_children()
    assert [name.text for name in vocabulary.cue_names] == ["banane"]


def play_out(table):
    """The people say their cues aloud, and place their pawns anywhere."""
    if table.view["act"]:
        table.play_to("over")
    for _ in range(2000):
        if table.view["phase"] == "over":
            return
        if table.view["phase"] == "reveal":
            table.tv.act("next")
        elif not table.guessers:
            table.hub.skip(4)
        elif table.view["phase"] in ("guess1", "guess2"):
            free = (cell for cell in CELLS if cell not in table.mover.you["blocked"])
            table.mover.act("guess", cell=next(free))
        else:
            table.move()
    raise AssertionError("the game never ended")


@pytest.mark.parametrize("mode", ["classic", "teams", "party"])
def test_at_a_gentle_table_a_sharp_computers_cues_are_easy(hub, mode):
    table = Table(hub, 2, mode=mode, gentle=True, language="es")
    for _ in range(4):
        table.tv.act("add_bot", level="sharp")
    if mode == "party":
        hub.acts("quickfire", "theme", "final")
    play_out(table.start())
    people = {player["id"] for player in table.view["players"] if not player["bot"]}
    rounds = (each for each in table.view["recap"] if each["giver"] not in people)
    cues = [cue["text"] for each in rounds for cue in each["cues"]]
    assert len(cues) >= 6
    assert [cue for cue in cues if not is_easy(cue, "es")] == []


def test_a_gentle_partys_final_has_easy_cues(hub):
    for _ in range(8):
        table = Table(hub, 3, mode="party", gentle=True)
        hub.acts("final")
        [final] = table.start().play_to("over").view["recap"]
        assert {cue["text"] for cue in final["cues"]} <= listed("en")
