import pytest

from tools.board.board import read
from tools.board.command import BOARDS, ROOT

SHIPPED = sorted((ROOT / BOARDS).glob("*.json"))


@pytest.fixture(scope="session", params=SHIPPED, ids=lambda path: path.stem)
def path(request):
    return request.param


@pytest.fixture(scope="session")
def board(path):
    return read(path)


@pytest.fixture(scope="session")
def v1():
    return read(ROOT / BOARDS / "v1.json")
