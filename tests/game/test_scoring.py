import pytest

from huecue.game.cell import CELLS, cell
from huecue.game.refusal import Refusal
from huecue.game.scoring import giver_points, points


def drawn(score, target, rows, columns):
    return [
        "".join(str(score(pawn=cell(f"{r}{c}"), target=cell(target)) or ".") for c in columns)
        for r in rows
    ]


def test_the_board_has_16_rows_of_30_named_by_letter_and_number():
    assert (len(CELLS), CELLS[0], CELLS[29], CELLS[30], CELLS[-1]) == (
        480,
        "A1",
        "A30",
        "B1",
        "P30",
    )


def test_a_cell_may_be_typed_in_lower_case():
    assert cell(" m15 ") == "M15"


@pytest.mark.parametrize("name", ["Q1", "A0", "A31", "15M", "M", "", "M015", "M1.5"])
def test_nothing_else_is_a_cell(name):
    with pytest.raises(Refusal, match="letter from A to P"):
        cell(name)


def test_a_pawn_scores_three_on_the_target_two_in_the_frame_and_one_touching_it():
    assert drawn(points, "M15", "JKLMNOP", range(12, 19)) == [
        ".......",
        ".11111.",
        ".12221.",
        ".12321.",
        ".12221.",
        ".11111.",
        ".......",
    ]


def test_the_giver_scores_one_for_each_pawn_in_the_frame():
    assert drawn(giver_points, "M15", "KLMNO", range(13, 18)) == [
        ".....",
        ".111.",
        ".111.",
        ".111.",
        ".....",
    ]


def test_the_frame_overhangs_a_corner():
    assert drawn(points, "A1", "ABCD", range(1, 5)) == [
        "321.",
        "221.",
        "111.",
        "....",
    ]


@pytest.mark.parametrize(
    ("target", "scoring_cells"),
    [
        ("A1", 9),
        ("A30", 9),
        ("P1", 9),
        ("P30", 9),
        ("A15", 15),
        ("H1", 15),
        ("H30", 15),
        ("H15", 25),
    ],
)
def test_nothing_wraps_round_an_edge(target, scoring_cells):
    assert sum(points(pawn=pawn, target=cell(target)) > 0 for pawn in CELLS) == scoring_cells
