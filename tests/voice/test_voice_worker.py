"""The voice's download and its worker going wrong, in real processes."""

import json
import os
import signal
from base64 import b64decode

import pytest

from tests.support.process import until
from tests.support.table import Table
from tests.voice.stand_in import VOICE_MODEL
from tests.voice.stand_in_voice import READY, downloading_hub, model_site, speaking_hub


@pytest.fixture
def site():
    with model_site() as served:
        yield served


def kill_worker(folder):
    os.kill(int((folder / "pid").read_text()), signal.SIGKILL)


def is_told(screen, **voice):
    return until(lambda: voice in screen.events["voice"])


def test_after_each_mishap_the_game_goes_on_and_the_next_start_recovers(start_hub, tmp_path, site):
    def plays_on_after(problem):
        until(lambda: problem in hub.log)
        table = Table(hub).start().play_to("guess1")
        assert table.tv.error("say", text="Hello") == "voice_off"
        assert [*tmp_path.rglob("*.onnx"), *tmp_path.rglob("*.part")] == []
        hub.kill()

    site.cuts_off = True
    hub = downloading_hub(start_hub, tmp_path, site)
    plays_on_after("the download was cut off")

    site.cuts_off = False
    (tmp_path / "full").touch()
    hub.start()
    plays_on_after("it cannot be saved in")

    (tmp_path / "full").unlink()
    site.model = b"not a model"
    hub.start()
    plays_on_after("the model is damaged")

    site.model = VOICE_MODEL
    hub.start()
    until(lambda: READY in hub.log)
    assert b64decode(Table(hub).tv.ok("say", text="Hello")["audio"]).startswith(b"RIFF")

    site.asked.clear()
    hub.kill()
    hub.start()
    until(lambda: hub.log.count(READY) == 2)
    assert site.asked == []


def test_a_download_shows_its_progress_and_outlives_its_worker(start_hub, tmp_path, site):
    site.second_half.clear()
    hub = downloading_hub(start_hub, tmp_path, site)
    table = Table(hub).start().play_to("guess1")
    is_told(table.tv, ready=False, percent=50)
    assert "Downloading the voice: 50%" in hub.log
    assert site.asked[-1] == (
        "/rhasspy/piper-voices/resolve/main/en/en_US/john/medium/en_US-john-medium.onnx"
    )
    kill_worker(tmp_path)
    site.second_half.set()
    is_told(table.tv, ready=True, percent=None)


def test_a_line_that_waits_holds_up_nothing_and_is_answered_if_the_worker_dies(start_hub, tmp_path):
    hub = speaking_hub(start_hub, tmp_path)
    table = Table(hub)
    (tmp_path / "slow").touch()
    table.tv.ws.send("42999" + json.dumps(["say", {"text": "Sari says: papaya."}]))
    table.start().play_to("guess1")  # the TV's own socket starts the game
    kill_worker(tmp_path)
    assert table.tv.next_reply()["error"]["code"] == "voice_off"

    (tmp_path / "slow").unlink()
    until(lambda: hub.log.count(READY) == 2)
    assert table.tv.ok("say", text="Sari says: papaya.")["type"] == "audio/mpeg"
    assert "papaya" not in hub.log
