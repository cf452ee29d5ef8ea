import pytest

from tests.voice.stand_in import COMMAND


@pytest.fixture
def model(tmp_path):
    (tmp_path / "model").mkdir()
    return tmp_path / "model"


@pytest.fixture
def stand_in_hub(start_hub, model):
    return start_hub("--speech-model", str(model), command=COMMAND)
