from random import Random

import pytest

from huecue.bots import choose_guess, guess_line
from tests.bots.table import BOARD, sight


def line(cue, language="en"):
    return guess_line(cue, BOARD.cells, language)


def test_a_line_is_the_cue_the_sharp_levels_cell_and_the_colour_in_mind():
    cell = choose_guess(sight("Banana"), "sharp", Random(0)).cell
    assert line("Banana") == f"Banana\t{cell}\t#ffe135"


def test_an_unknown_cue_gets_two_dashes():
    assert line("zzyzx") == "zzyzx\t-\t-"


@pytest.mark.parametrize("cue", ["pale\tlime", "pale\u2028lime\r\n", "\ufeffpale\x00lime"])
def test_controls_in_a_cue_become_spaces(cue):
    assert line(cue) == line("pale lime")


def test_bytes_that_were_not_text_can_still_be_printed():
    assert line("lime\udcff").encode() == line("lime").encode()


def test_a_colour_beyond_the_screens_is_still_six_digits():
    assert len(line("very neon lime").split("\t")[2]) == len("#rrggbb")
