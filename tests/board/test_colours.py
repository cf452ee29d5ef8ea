import numpy as np
import pytest
from coloraide import Color

from huecue.game.cell import CELLS
from tools.board.colour import difference, parse, to_lab, to_oklab
from tools.board.figures import SURVEY, colour_difference, measure, nearest
from tools.board.grid import DISTANT, SIDE_BY_SIDE
from tools.board.plan import THINGS


@pytest.fixture(scope="module")
def figures(board):
    return measure(board.codes)


def test_side_by_side_cells_differ_by_3_to_10_and_a_half(figures):
    assert len(SIDE_BY_SIDE) == 16 * 29 + 15 * 30
    assert 3 <= figures.smallest_step <= figures.largest_step <= 10.5


def test_cells_three_or_more_steps_apart_differ_by_at_least_6(figures):
    assert figures.closest_twins >= 6


def test_97_percent_of_the_surveys_colours_have_a_cell_within_10(figures):
    assert len(SURVEY) == 949
    assert figures.survey_reached / 949 >= 0.97


def test_each_vivid_colour_has_a_cell_within_3(figures):
    assert figures.farthest_vivid <= 3


def test_each_familiar_thing_has_a_cell_within_3(board):
    assert max(gap for _, gap in nearest(list(THINGS.values()), board.codes)) <= 3


def test_twins_are_sought_from_three_steps_away_in_every_direction():
    from_a1 = {CELLS[b] for a, b in DISTANT if CELLS[a] == "A1"}
    assert set(CELLS) - from_a1 == {"A1", "A2", "A3", "B1", "B2", "B3", "C1", "C2", "C3"}


def test_a_copied_colour_is_found_as_a_twin(v1):
    assert "twins" in measure(list((v1.cells | {"P1": v1.cells["A1"]}).values())).missed()


def test_a_board_of_greys_misses_every_figure():
    greys = ["#" + f"{index // 2:02x}" * 3 for index in range(480)]
    assert measure(greys).missed() == ["steps", "twins", "survey", "vivid"]


def test_the_fast_arithmetic_agrees_with_coloraide():
    rgb = parse(SURVEY)
    lab = to_lab(rgb)
    assert np.allclose(lab, [Color(code).convert("lab-d65").coords() for code in SURVEY])
    assert np.allclose(to_oklab(rgb) / 100, [Color(c).convert("oklab").coords() for c in SURVEY])
    expected = list(map(colour_difference, SURVEY[:-1], SURVEY[1:]))
    assert np.allclose(difference(lab[:-1], lab[1:]), expected, atol=1e-4)
