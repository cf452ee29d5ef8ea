"""Generate a board. Without --ship it is a draft in build/board, and the game does not change."""

import argparse
import re
import sys
from pathlib import Path

from huecue.game.cell import CELLS
from tools.board.board import Board, assemble, read
from tools.board.figures import measure, nearest
from tools.board.optimise import colours
from tools.board.pictures import draw_board, draw_descriptions
from tools.board.plan import THINGS

ROOT = Path(__file__).resolve().parents[2]
BOARDS = Path("server/huecue/data/boards")
PICTURES = Path("docs/images")
DRAFTS = Path("build/board")
SEED = 1


def main(arguments: list[str], root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.board", description=__doc__)
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--ship", metavar="ID", type=_id, help="add it to the game, as a new id")
    action.add_argument("--measure", metavar="ID", type=_id, help="only measure a shipped board")
    parser.add_argument("--seed", type=_seed, default=SEED, help="default: %(default)s")
    options = parser.parse_args(arguments)
    shipped = {path.stem: read(path) for path in (root / BOARDS).glob("v*.json")}

    if options.measure:
        if options.measure not in shipped:
            parser.error(f"there is no board {options.measure}")
        return 0 if _report(shipped[options.measure]) else 1
    if options.ship in shipped:
        parser.error(f"{options.ship} is shipped, and stored games name it: choose a new id")

    print("Optimising; this takes under a minute.", file=sys.stderr)
    board = assemble(options.ship or "draft", colours(options.seed), options.seed)
    is_good = _report(board)
    if options.ship and is_good:
        _save(board, root / BOARDS, root / PICTURES)
    else:
        _save(board, root / DRAFTS, root / DRAFTS)
        draw_descriptions(board, root / DRAFTS)
    for other in shipped.values():
        changed = sum(board.cells[cell] != other.cells[cell] for cell in CELLS)
        print(f"{changed} cells differ from {other.id}.")
    return 0 if is_good else 1


def _report(board: Board) -> bool:
    figures = measure(board.codes)
    print(figures)
    found = nearest(list(THINGS.values()), board.codes)
    for thing, (index, gap) in zip(THINGS, found, strict=True):
        print(f"{thing}: {CELLS[index]}, off by {gap:.1f}")
    if figures.missed():
        print(f"Not fit to ship. It misses: {', '.join(figures.missed())}.", file=sys.stderr)
    return not figures.missed()


def _save(board: Board, folder: Path, pictures: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pictures.mkdir(parents=True, exist_ok=True)
    path = folder / f"{board.id}.json"
    path.write_bytes(board.to_json().encode())
    draw_board(board, pictures)
    print(f"Wrote {path}, and pictures in {pictures}.")


def _id(text: str) -> str:
    if not re.fullmatch(r"v[1-9][0-9]*", text):
        raise argparse.ArgumentTypeError("an id is v and a number, such as v2")
    return text


def _seed(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("a seed is a whole number, 0 or more")
    return int(text)
