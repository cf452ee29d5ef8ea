"""The shipped boards. A board never changes: stored games name theirs by id."""

import re
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

import msgspec

from huecue.game.cell import Cell
from huecue.game.state import Card


class Board(msgspec.Struct, frozen=True):
    id: str
    rows: int
    columns: int
    cells: dict[Cell, str]
    looks: dict[Cell, tuple[str, str, str]]  # tone, hue and region, for colour-blind players


class _Deck(msgspec.Struct):
    cards: tuple[Card, ...]


@cache
def _files() -> dict[str, Traversable]:
    folder = files("huecue") / "data" / "boards"
    found = (file for file in folder.iterdir() if re.fullmatch(r"v\d+\.json", file.name))
    return {file.name.removesuffix(".json"): file for file in found}


def board_ids() -> list[str]:
    """Oldest first: `v1`, `v2`, …"""
    return sorted(_files(), key=lambda board_id: int(board_id[1:]))


def newest_board_id() -> str:
    return board_ids()[-1]


@cache
def board(board_id: str) -> Board:
    return msgspec.json.decode(_files()[board_id].read_bytes(), type=Board)


@cache
def deck(board_id: str) -> tuple[Card, ...]:
    return msgspec.json.decode(_files()[board_id].read_bytes(), type=_Deck).cards
