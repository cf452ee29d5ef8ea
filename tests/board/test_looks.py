import numpy as np
import pytest
from matplotlib.colors import XKCD_COLORS
from scipy import ndimage

from huecue.game.cell import CELLS
from tools.board.descriptions import describe
from tools.board.regions import regions

# The screens have a word for each of these codes, and for no other.
TONES = "very_dark dark deep dull greyish medium vivid light pale very_pale"
HUES = """red orange_red orange yellowish_orange yellow greenish_yellow yellowish_green green
    bluish_green greenish_blue blue purplish_blue bluish_purple purple reddish_purple purplish_pink
    pink orange_pink purplish_red reddish_brown brown yellowish_brown brownish_green grey white"""
REGIONS = "red orange brown yellow green blue_green blue purple pink neutral grey"

BASIC = ["red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "grey", "white"]
NAMED = [(name.removeprefix("xkcd:").split(), code) for name, code in XKCD_COLORS.items()]


def words(code):
    tone, hue = describe(code)
    return [tone, hue.name]


def test_every_cell_is_described_in_codes_that_the_screens_know(board):
    assert tuple(board.looks) == CELLS
    tones, hues, areas = map(set, zip(*board.looks.values(), strict=True))
    assert tones <= set(TONES.split())
    assert hues <= set(HUES.split())
    assert areas == set(REGIONS.split())


def test_a_description_follows_from_the_colour_alone(v1):
    assert [look[:2] for look in v1.looks.values()] == [words(code) for code in v1.codes]
    assert [look[2] for look in v1.looks.values()] == regions(v1.codes)


@pytest.mark.parametrize("region", sorted(set(REGIONS.split()) - {"grey", "brown"}))
def test_a_region_is_one_area_without_holes(board, region):
    area = np.array([board.looks[cell][2] == region for cell in CELLS]).reshape(16, 30)
    assert ndimage.label(area)[1] == 1
    assert (ndimage.binary_fill_holes(area) == area).all()


def test_the_greys_and_the_browns_beside_green_are_never_called_green(board):
    assert all((hue == "grey") == (region == "grey") for _, hue, region in board.looks.values())
    assert "green" not in {r for _, hue, r in board.looks.values() if hue.endswith("brown")}


def test_an_island_joins_the_region_round_it():
    codes = ["#0000ff"] * 240 + ["#ff0000"] * 240
    codes[CELLS.index("C5")] = "#ff0000"
    assert regions(codes) == ["blue"] * 240 + ["red"] * 240


@pytest.mark.parametrize("hue", BASIC)
def test_a_basic_colour_has_the_name_that_the_survey_gave_it(hue):
    assert words(XKCD_COLORS[f"xkcd:{hue}"])[1] == hue


def test_what_the_survey_calls_some_kind_of_green_is_described_as_green_and_so_on():
    # Not grey: the survey's "blue grey" is our "greyish blue".
    agrees = [
        name[-1].removesuffix("e") in words(code)[1]
        for name, code in NAMED
        if name[-1] in BASIC and name[-1] != "grey"
    ]
    assert len(agrees) > 500
    assert sum(agrees) / len(agrees) >= 0.9


@pytest.mark.parametrize(
    ("word", "tones"),
    [("dark", {"very_dark", "dark", "deep"}), ("pale", {"light", "pale", "very_pale"})],
)
def test_what_the_survey_calls_dark_or_pale_is_mostly_described_so(word, tones):
    # Only kinds of the basic colours: a "dark cream" is dark for a cream, and light for a colour.
    agrees = [words(code)[0] in tones for name, code in NAMED if word in name and name[-1] in BASIC]
    assert sum(agrees) / len(agrees) >= 0.7
