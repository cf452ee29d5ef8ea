"""Computers in Party's acts, and the data that they play them from."""

from collections import Counter
from itertools import combinations, permutations
from math import dist
from random import Random
from statistics import mean

import pytest

from huecue import bots
from huecue.bots import act_data, same_page
from huecue.bots.knowledge import KNOWLEDGE
from huecue.bots.reading import read_cue
from huecue.bots.themes import names_on_theme
from huecue.bots.translation import translate
from huecue.game.cell import CELLS, distance
from huecue.language.data_file import DataFileError
from huecue.material import PROMPTS, THEMES
from huecue.referee import is_rude_cue, judge_cue
from huecue.rooms.boards import deck
from tests.bots.table import BOARD, cell_like, colour_of, lesson, pictured, sight

LANGUAGES = ("en", "es", "id")
LEVELS = ("easy", "normal", "sharp")
NET_POINTS = (12, 5, 3)
YELLOW = cell_like("ffe135")


def is_known(cue, language):
    reading = read_cue(cue, KNOWLEDGE.vocabularies(language))
    return reading.exact and bool(reading.meaning)


def write(theme, target, language="en", **changes):
    seen = sight(language=language, **{"max_words": 2, **changes})
    return bots.choose_themed_cue(seen, theme, target, "sharp", Random(1))


def test_every_listed_name_is_known_and_clean():
    unfit = {
        (language, name)
        for (section, _), names in act_data.names_by_theme().items()
        for language in ["en" if section == act_data.EVERYWHERE else section]
        for name in names
        if not is_known(name, language) or is_rude_cue(name.split(), language)
    }
    assert unfit == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_theme_has_something_for_nearly_every_card(language):
    cards, shares = deck(BOARD.id), {}
    for theme in THEMES.pool(language):
        names = [name for name in names_on_theme(theme, language) if len(name.split()) <= 2]
        colours = [pictured(name, language) for name in names]
        near = {c for c in CELLS if any(dist(colour_of(c), each) < 0.06 for each in colours)}
        shares[theme] = mean(not near.isdisjoint(card) for card in cards)
    assert {theme: share for theme, share in shares.items() if share < 0.85} == {}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("theme", ["animal", "cartoon", "food"])
def test_a_cue_is_on_the_theme_and_near_its_colour(theme, language):
    cue = write(theme, YELLOW, language)
    assert cue in names_on_theme(theme, language)
    assert dist(pictured(cue, language), colour_of(YELLOW)) < 0.05


def test_a_themed_cue_is_new_and_short_enough():
    first = write("sky", cell_like("141c54"))
    assert write("sky", cell_like("141c54"), earlier_cues=(first,)) not in (first, None)
    assert write("drink", cell_like("f8b4c4")) == "strawberry milk"
    assert write("drink", cell_like("f8b4c4"), max_words=1) is None


def test_it_writes_nothing_rather_than_something_far_off():
    assert write("fruit-or-vegetable", cell_like("20bcc0")) is None
    assert write("a-theme-with-no-names", YELLOW) is None


def test_it_picks_the_colour_that_suits_the_theme():
    card = [cell_like("20bcc0"), cell_like("70b8f0"), YELLOW, cell_like("3c82f3")]
    seen = sight(max_words=2)
    assert bots.choose_themed_target(seen, "fruit-or-vegetable", card, "easy", Random(1)) == YELLOW


def answers(prompt, level, count=200, **changes):
    random = Random(1)
    return [bots.choose_answer(sight(**changes), prompt, level, random) for _ in range(count)]


def camps_joined(cells, *camps):
    return Counter(min(camps, key=lambda c: dist(pictured(c), colour_of(cell))) for cell in cells)


def test_every_prompt_has_camps_that_are_known_and_differ():
    camps = act_data.camps_by_prompt()
    assert camps.keys() == PROMPTS.all_keys()
    assert {cue for cues in camps.values() for cue in cues if not is_known(cue, "en")} == set()
    widths = {
        key: max(dist(pictured(a), pictured(b)) for a, b in combinations(cues, 2))
        for key, cues in camps.items()
    }
    assert [key for key, width in widths.items() if width < 0.08] == []


def test_answers_fall_into_camps_and_a_better_player_joins_the_largest():
    easy, sharp = (answers("dragon", level) for level in ("easy", "sharp"))
    easy_camps, sharp_camps = (camps_joined(x, "green", "red", "purple") for x in (easy, sharp))
    assert min(easy_camps.values()) > 30
    assert sharp_camps["green"] > 1.5 * easy_camps["green"]
    assert Counter(sharp).most_common(1)[0][1] < 20  # two computers seldom share a cell


def test_it_learns_how_this_table_answers():
    earlier = lesson(bots.prompt_cue("dragon"), YELLOW, *[YELLOW] * 6, by_computer=True)
    cells = answers("dragon", "sharp", memories=(bots.Memory([earlier]),))
    assert 80 < camps_joined(cells, "green", "red", "purple", "yellow")["yellow"] < 160


def test_a_prompt_without_camps_is_read_as_a_cue(monkeypatch):
    monkeypatch.setattr(same_page, "camps_by_prompt", dict)
    cells = answers("snow-day", "sharp", 50)
    assert camps_joined(cells, "snow", "night", "tomato", "grass")["snow"] > 35


def test_an_unknown_prompt_still_has_camps():
    cells = answers("unknown", "sharp", 60)
    assert mean(distance(a, b) <= 2 for a, b in combinations(cells, 2)) > 0.12  # chance gives 0.05


def test_by_eye_each_level_is_nearer_than_the_last_and_none_is_perfect():
    random = Random(1)
    easy, normal, sharp = (
        mean(distance(c, bots.choose_by_eye(BOARD.cells, c, level, random)) for c in CELLS[::3])
        for level in LEVELS
    )
    assert 3 > easy > normal > sharp > 0.5


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_of_the_finals_cues_is_allowed_and_means_its_colour(language):
    for colour, things in act_data.final_colours():
        cues = [{"en": t, **translate(t, ("en",), LANGUAGES).meanings}[language] for t in things]
        assert [pair for pair in permutations(cues, 2) if pair[0] in pair[1].split()] == []
        for cue in cues:
            assert judge_cue(cue, max_words=3, language=language) == cue
            assert dist(pictured(cue, language), colour) < 0.065, cue


def test_finals_vary_and_their_cues_fit_the_target():
    finals = [bots.final_cues(BOARD.cells, Random(seed)) for seed in range(100)]
    assert len({frozenset(cue["en"] for cue in cues) for _, cues in finals}) > 70
    for target, (first, second) in finals:
        assert all(first[language] != second[language] for language in LANGUAGES)
        assert all(dist(pictured(cue["en"]), colour_of(target)) < 0.11 for cue in (first, second))


@pytest.mark.parametrize(("behind", "net"), [(-2, 2), (4, 1), (9, 0)])
def test_the_further_behind_the_smaller_the_net(behind, net):
    cast = bots.choose_cast(sight("frog", "grass"), NET_POINTS, behind, "sharp", Random(1))
    assert cast.net == net
    assert distance(cast.cell, cell_like("4ca828")) <= 3


def test_the_less_sure_the_wider_the_net():
    def net(*cues):
        return bots.choose_cast(sight(*cues), NET_POINTS, -20, "sharp", Random(1)).net

    assert (net("banana", "chick"), net("mystery"), net("zzyzx")) == (1, 2, 2)


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (act_data.final_colours, "yellow | banana, chick", "line 1: expected a colour such as"),
        (act_data.final_colours, "fce030 | banana", "line 1: .* at least two things"),
        (act_data.final_colours, "", "lists no colour"),
        (act_data.names_by_theme, "food | banana", "line 1: this line must come under"),
        (act_data.names_by_theme, "[en]\nfood | @fruit", "line 2: @fruit is not a key"),
        (act_data.camps_by_prompt, "monday: grey", "line 1: expected a line such as"),
    ],
)
def test_a_mistake_in_a_file_is_named(tmp_path, read, text, message):
    (tmp_path / "data.txt").write_text(text)
    with pytest.raises(DataFileError, match=message):
        read(tmp_path / "data.txt")
