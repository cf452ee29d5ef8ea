"""The board's hue regions, which are few and connected so that labels can name them."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from coloraide import Color
from scipy import ndimage

from huecue.game.cell import COLUMNS, ROWS
from tools.board.descriptions import Hue, describe
from tools.board.grid import NEIGHBOURS

# Tints below this Oklch chroma are neutral, which makes that region wide enough for its label.
_FAINT = 0.035


def regions(codes: Sequence[str]) -> list[str]:
    """The region of each cell's hue, except that islands and spurs join what surrounds them."""
    found = _without_islands([_region(code) for code in codes])
    # Every change fills an empty cell or shortens the borders, so the loop ends.
    changed = True
    while changed:
        changed = False
        for index, neighbours in enumerate(NEIGHBOURS):
            around = Counter(found[each] for each in neighbours if found[each])
            for region, count in around.most_common(1):
                if not found[index] or count > around[found[index]] + 1:
                    found[index], changed = region, True
    return [_told_from_green(describe(c)[1], name) for c, name in zip(codes, found, strict=True)]


def _told_from_green(hue: Hue, region: str) -> str:
    """Colour-blind people confuse greys and browns with green, so even a small patch is named."""
    if hue.name == "grey":
        return "grey"
    return "brown" if region == "green" and hue.region == "brown" else region


def _region(code: str) -> str:
    return "neutral" if Color(code).get("oklch.c") < _FAINT else describe(code)[1].region


def _without_islands(names: list[str]) -> list[str]:
    """Only the largest piece of each region; the other cells are left empty."""
    board = np.array(names).reshape(ROWS, COLUMNS)
    for name in set(names):
        pieces, _ = ndimage.label(board == name)
        largest = np.bincount(pieces[pieces > 0]).argmax()
        board[(pieces > 0) & (pieces != largest)] = ""
    return [str(name) for name in board.flat]
