"""The deck: cells from all over the board, dealt so that no card has two that are alike."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from huecue.game.cell import CELLS, COLUMNS, ROWS, Cell
from tools.board.colour import Indices, differences, parse, to_lab, to_oklab
from tools.board.descriptions import describe
from tools.board.grid import STEPS

CARD_SIZE = 4
# How far apart any two cells of a card must be: in CIEDE2000, degrees of Oklch hue, and steps.
SMALLEST_DIFFERENCE = 25
# With a wider angle, the yellows and greens that may not share a card would outnumber the cards.
SMALLEST_HUE_ANGLE = 40
FEWEST_STEPS = 5

_MOST_SWAPS = 200_000


def deal(codes: Sequence[str], seed: int) -> list[list[Cell]]:
    """Deal at random, then swap cells between cards until no card has two that are alike."""
    random = np.random.default_rng(seed)
    alike = _alike(codes)
    cards = random.permutation(_five_of_every_six(random)).reshape(-1, CARD_SIZE)

    def clashes(hands: Indices) -> Indices:
        counts: Indices = alike[hands[:, :, None], hands[:, None, :]].sum(axis=(1, 2))
        return counts

    for _ in range(_MOST_SWAPS):
        bad = np.flatnonzero(clashes(cards))
        if not bad.size:
            return [[CELLS[index] for index in card] for card in cards]
        pair = np.array([random.choice(bad), random.integers(len(cards))])
        places = random.integers(CARD_SIZE, size=2)
        before = clashes(cards[pair]).sum()
        cards[pair, places] = cards[pair, places][::-1]
        if clashes(cards[pair]).sum() > before:
            cards[pair, places] = cards[pair, places][::-1]
    raise ValueError("These colours are too alike to put four different hues on every card.")


def _five_of_every_six(random: np.random.Generator) -> Indices:
    """All but one cell of each block of 2 rows by 3 columns, so that no area is favoured."""
    blocks = np.arange(len(CELLS)).reshape(ROWS // 2, 2, COLUMNS // 3, 3).swapaxes(1, 2)
    return random.permuted(blocks.reshape(-1, 6), axis=1)[:, 1:].ravel()


def _alike(codes: Sequence[str]) -> NDArray[np.bool_]:
    """For each two cells, whether they may not share a card."""
    rgb = parse(codes)
    lab, oklab = to_lab(rgb), to_oklab(rgb)
    angle = np.degrees(np.arctan2(oklab[:, 2], oklab[:, 1]))
    hue = np.array([describe(code)[1].name for code in codes])
    alike: NDArray[np.bool_] = (
        (differences(lab, lab) < SMALLEST_DIFFERENCE)
        | (np.abs((angle[:, None] - angle + 180) % 360 - 180) < SMALLEST_HUE_ANGLE)
        | (hue[:, None] == hue)
        | (STEPS < FEWEST_STEPS)
    )
    np.fill_diagonal(alike, False)
    return alike
