from collections import Counter
from itertools import combinations

import pytest
from coloraide import Color

from huecue.game.cell import CELLS, distance, position
from tools.board.deck import deal
from tools.board.figures import colour_difference


def dealt(board):
    return [cell for card in board.cards for cell in card]


def card_mates(board):
    return [pair for card in board.cards for pair in combinations(card, 2)]


def test_the_deck_is_100_cards_of_four_cells_with_no_cell_twice(board):
    assert [len(card) for card in board.cards] == [4] * 100
    assert len(set(dealt(board)) & set(CELLS)) == 400


def test_a_cards_colours_differ_by_at_least_25(board):
    assert (
        min(colour_difference(board.cells[a], board.cells[b]) for a, b in card_mates(board)) >= 25
    )


def test_a_cards_hues_are_at_least_40_degrees_apart(board):
    hue = {cell: Color(code).get("oklch.h") for cell, code in board.cells.items()}
    assert all(40 <= abs(hue[a] - hue[b]) <= 320 for a, b in card_mates(board))


def test_a_cards_colours_are_described_as_four_different_hues(board):
    assert all(board.looks[a][1] != board.looks[b][1] for a, b in card_mates(board))


def test_no_pawn_could_score_for_two_colours_of_one_card(board):
    assert min(distance(a, b) for a, b in card_mates(board)) >= 5


def test_every_block_of_six_cells_has_five_in_the_deck(board):
    blocks = Counter((row // 2, column // 3) for row, column in map(position, dealt(board)))
    assert list(blocks.values()) == [5] * 80


def test_every_hue_region_has_its_share_of_the_deck(board):
    in_deck = Counter(board.looks[cell][2] for cell in dealt(board))
    for region, size in Counter(look[2] for look in board.looks.values()).items():
        assert in_deck[region] == pytest.approx(size * 5 / 6, abs=4), region


def test_the_seed_decides_the_deck(v1):
    assert deal(v1.codes, 7) == deal(v1.codes, 7) != deal(v1.codes, 8)
