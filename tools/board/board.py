"""A whole board, and the file that the game reads it from."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from huecue.game.cell import CELLS, COLUMNS, ROWS, Cell
from tools.board.deck import deal
from tools.board.descriptions import describe
from tools.board.regions import regions


@dataclass(frozen=True)
class Board:
    id: str
    cells: dict[Cell, str]
    cards: list[list[Cell]]
    looks: dict[Cell, list[str]]  # each cell's tone, hue and region

    @property
    def codes(self) -> list[str]:
        return [self.cells[cell] for cell in CELLS]

    def to_json(self) -> str:
        """JSON with one row of the board, or one card, on each line."""
        cards = ",\n".join(_compact(card) for card in self.cards)
        return (
            f'{{"id":{_compact(self.id)},"rows":{ROWS},"columns":{COLUMNS},\n'
            f'"cells":{{\n{_by_row(self.cells)}\n}},\n'
            f'"cards":[\n{cards}\n],\n'
            f'"looks":{{\n{_by_row(self.looks)}\n}}}}\n'
        )


def assemble(board_id: str, codes: Sequence[str], seed: int) -> Board:
    """The board of these colours, with its deck and descriptions."""
    looks = {
        cell: [tone, hue.name, region]
        for cell, (tone, hue), region in zip(
            CELLS, map(describe, codes), regions(codes), strict=True
        )
    }
    return Board(board_id, dict(zip(CELLS, codes, strict=True)), deal(codes, seed), looks)


def read(path: Path) -> Board:
    data = json.loads(path.read_bytes())
    return Board(data["id"], data["cells"], data["cards"], data["looks"])


def _by_row(values: dict[Cell, str] | dict[Cell, list[str]]) -> str:
    rows = (CELLS[start : start + COLUMNS] for start in range(0, len(CELLS), COLUMNS))
    return ",\n".join(_compact({cell: values[cell] for cell in row})[1:-1] for row in rows)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
