import hashlib
import json
import re
from dataclasses import replace

import numpy as np
import pytest

from huecue.game.cell import CELLS
from tools.board import command, optimise
from tools.board.board import read
from tools.board.colour import parse, to_codes
from tools.board.figures import measure

# Stored games name their board. Add a line for a new board; never change one.
CHECKSUMS = {"v1": "4cd481920e8d922ac56374e3aca1ed16e05be266e7f42ce329e4814a57af9cee"}


def test_a_shipped_boards_colours_and_deck_never_change(board):
    promised = json.dumps([board.cells, board.cards])
    assert hashlib.sha256(promised.encode()).hexdigest() == CHECKSUMS[board.id]


def test_a_board_file_has_its_id_and_480_colours(path):
    data = json.loads(path.read_text())
    assert (data["id"], data["rows"], data["columns"]) == (path.stem, 16, 30)
    assert tuple(data["cells"]) == CELLS
    assert all(re.fullmatch("#[0-9a-f]{6}", code) for code in data["cells"].values())


def test_a_short_run_of_the_optimiser_improves_on_the_first_draft(monkeypatch):
    monkeypatch.setattr(optimise, "_STRICTNESS", [1, 30])
    monkeypatch.setattr(optimise, "_ITERATIONS", 30)
    monkeypatch.setattr(optimise, "_REPAIR_PASSES", 0)
    before, after = measure(to_codes(optimise.first_draft())), measure(optimise.colours(1))
    assert after.smallest_step > before.smallest_step + 1
    assert after.closest_twins > before.closest_twins + 1
    assert after.survey_reached > before.survey_reached


def test_the_repair_mends_a_board_that_rounding_spoiled(v1):
    levels = (255 * parse(v1.codes)).round()
    spoiled = np.clip(levels + np.random.default_rng(1).integers(-1, 2, levels.shape), 0, 255)
    assert "steps" in measure(to_codes(spoiled / 255)).missed()
    assert "steps" not in measure(to_codes(optimise.repaired(spoiled) / 255)).missed()


@pytest.fixture
def run(monkeypatch, tmp_path, v1):
    """Runs the command in an empty checkout, with the slow optimising and dealing replaced."""

    def run(*arguments, codes=v1.codes):
        monkeypatch.setattr(command, "colours", lambda seed: codes)
        monkeypatch.setattr("tools.board.board.deal", lambda codes, seed: v1.cards)
        monkeypatch.setattr(command, "draw_descriptions", lambda board, folder: None)
        return command.main(list(arguments), tmp_path)

    return run


def test_without_an_id_the_command_only_writes_a_draft(run, tmp_path):
    assert run() == 0
    assert list(tmp_path.rglob("*.json")) == [tmp_path / "build/board/draft.json"]


def test_an_id_is_shipped_once(run, tmp_path, v1):
    assert run("--ship", "v2") == 0
    first = read(tmp_path / command.BOARDS / "v2.json")
    assert first == replace(v1, id="v2")
    with pytest.raises(SystemExit):
        run("--ship", "v2", "--seed", "2")
    assert read(tmp_path / command.BOARDS / "v2.json") == first


def test_a_board_that_misses_a_figure_is_not_shipped(run, tmp_path, v1):
    assert run("--ship", "v2", codes=[v1.codes[1], *v1.codes[1:]]) == 1
    assert not (tmp_path / command.BOARDS).exists()


@pytest.mark.parametrize("arguments", ["--ship ../v2", "--ship 2", "--measure v9", "--seed -1"])
def test_a_bad_argument_is_refused(run, arguments):
    with pytest.raises(SystemExit, match="2"):
        run(*arguments.split())
