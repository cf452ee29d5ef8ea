"""Starting, replacing and stopping the worker, in real processes."""

import os
import signal
import subprocess

import pytest

from tests.support.process import until
from tests.support.table import Table
from tests.voice.sound import stream
from tests.voice.stand_in import COMMAND

READY = "Spoken cues are ready"


def worker_of(model):
    file = model / "pid"
    return int(until(lambda: file.exists() and file.read_text()))


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


def load(hub, model, word="banana"):
    (model / "loaded").write_text(word)
    until(lambda: READY in hub.log)


def test_a_round_can_be_played_while_the_model_loads(stand_in_hub):
    table = Table(stand_in_hub).start().play_to("cue1")
    assert table.giver.error("listen", through="phone") == "speech_off"
    table.play_to("reveal")


def test_a_model_that_cannot_load_costs_one_line_and_no_game(start_hub, tmp_path):
    hub = start_hub("--speech-model", str(tmp_path / "missing"), command=COMMAND)
    until(lambda: "Spoken cues are off" in hub.log)
    assert "No such file" in hub.log.splitlines()[-1]
    Table(hub).start().play_to("reveal")


@pytest.mark.parametrize("loaded", [False, True], ids=["loading", "ready"])
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_the_worker_dies_with_the_hub(stand_in_hub, model, ending, loaded):
    worker = worker_of(model)
    if loaded:
        load(stand_in_hub, model)
    assert is_running(worker)
    stand_in_hub.process.send_signal(getattr(signal, ending))
    until(lambda: stand_in_hub.process.poll() is not None and not is_running(worker))


def test_a_worker_that_is_killed_or_crashes_over_a_clip_is_replaced(stand_in_hub, model):
    load(stand_in_hub, model, "crash")
    os.kill(worker_of(model), signal.SIGKILL)
    until(lambda: stand_in_hub.log.count(READY) == 2)

    giver = Table(stand_in_hub).start().play_to("cue1").giver
    stream(giver, giver.ok("listen", through="phone")["clip"])
    until(lambda: stand_in_hub.log.count(READY) == 3)
    giver.ok("listen", through="phone")
