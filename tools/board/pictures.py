"""Pictures of a board, to judge it by eye."""

from pathlib import Path

import numpy as np
from coloraide import Color
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from huecue.game.cell import CELLS, COLUMNS, ROW_LETTERS, ROWS, Cell, position
from tools.board.board import Board
from tools.board.grid import SIDE_BY_SIDE

_SURROUND = "#101010"


def draw_board(board: Board, folder: Path) -> None:
    _cells(board, 40).save(folder / "board.png", optimize=True)
    _regions(board).save(folder / "board-regions.png", optimize=True)


def _cells(board: Board, size: int) -> Image.Image:
    image = Image.new("RGB", ((COLUMNS + 2) * size, (ROWS + 2) * size), _SURROUND)
    draw = ImageDraw.Draw(image)
    for cell, code in board.cells.items():
        x, y = _centre(cell, size)
        reach = size // 2 - 1
        draw.rectangle((x - reach, y - reach, x + reach - 1, y + reach - 1), code)
    for row, letter in enumerate(ROW_LETTERS):
        _write(draw, (size / 2, (row + 1.5) * size), letter, 16, "#cccccc")
    for column in range(COLUMNS):
        _write(draw, ((column + 1.5) * size, size / 2), str(column + 1), 16, "#cccccc")
    return image


def _regions(board: Board, size: int = 40) -> Image.Image:
    image = _cells(board, size)
    draw = ImageDraw.Draw(image)
    centres = _outline_regions(draw, board, size)
    for region, middle in centres:
        font = ImageFont.load_default(20)
        text = region.replace("_", "-")
        draw.text(middle, text, "white", font, "mm", stroke_width=3, stroke_fill="black")
    return image


def draw_descriptions(board: Board, folder: Path, size: int = 62) -> None:
    image = _cells(board, size)
    draw = ImageDraw.Draw(image)
    for cell, (tone, hue, _) in board.looks.items():
        ink = "black" if Color(board.cells[cell]).luminance() > 0.18 else "white"
        text = "\n".join([tone.replace("_", " "), *hue.split("_")])
        _write(draw, _centre(cell, size), text, 12, ink)
    image.save(folder / "board-words.png", optimize=True)


def _outline_regions(
    draw: ImageDraw.ImageDraw, board: Board, size: int
) -> list[tuple[str, tuple[float, float]]]:
    """Draws the borders, and returns the name and the middle of each area."""
    region = np.array([board.looks[cell][2] for cell in CELLS])
    centres = np.array([_centre(cell, size) for cell in CELLS])
    for a, b in SIDE_BY_SIDE:
        if region[a] != region[b]:
            middle, along = (centres[a] + centres[b]) / 2, (centres[b] - centres[a])[::-1] / 2
            draw.line([*(middle - along), *(middle + along)], "white", 4)
    labels = []
    for name in np.unique(region):
        areas, count = ndimage.label((region == name).reshape(ROWS, COLUMNS), np.ones((3, 3)))
        labels += [
            (str(name), tuple(centres[areas.ravel() == n + 1].mean(0))) for n in range(count)
        ]
    return labels


def _centre(cell: Cell, size: int) -> tuple[float, float]:
    row, column = position(cell)
    return (column + 1.5) * size, (row + 1.5) * size


def _write(
    draw: ImageDraw.ImageDraw, at: tuple[float, float], text: str, height: int, ink: str
) -> None:
    draw.text(at, text, ink, ImageFont.load_default(height), "mm", spacing=2, align="center")
