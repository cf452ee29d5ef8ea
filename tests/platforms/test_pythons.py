"""Both ends of what pyproject.toml allows, each installed from the wheel."""

import signal
import subprocess

import pytest

from tests.platforms import evening
from tests.support.process import PATIENCE
from tests.support.table import Table
from tools.platforms import pythons

SIGNS_OF_AGE = ("Warning", "WARNING", "ERROR", "Exception", "RLock")


@pytest.fixture(scope="module", params=["newest", "oldest"])
def python(request):
    return getattr(pythons, request.param)()


@pytest.fixture
def start(start_hub, python):
    how = {"env": evening.installed_environment(), "patience": evening.START_SECONDS}
    return lambda *flags: start_hub(*flags, command=(python, "-m", "huecue"), **how)


def test_it_plays_a_game_outlives_a_kill_and_stops_with_no_warning(start, python, capsys):
    hub = start()
    evening.play_whole_game(hub)
    evening.kill_and_restart_in_mid_round(hub)
    hub.process.send_signal(signal.SIGINT)
    assert hub.process.wait(PATIENCE) == 0
    assert [sign for sign in SIGNS_OF_AGE if sign in hub.log] == [], hub.log
    with capsys.disabled():
        print(f"\nPlayed on {subprocess.check_output([python, '-V'], text=True)}", end="")


@pytest.mark.parametrize("python", ["newest"], indirect=True)
def test_the_voice_extra_brings_piper_or_else_the_hub_says_so_in_one_line(start_hub, python):
    has_piper = subprocess.run([python, "-m", "pip", "show", "-q", "piper-tts"]).returncode == 0
    # With no English voice, a hub that has Piper downloads nothing.
    environment = evening.installed_environment(HUECUE_VOICE="en=off")
    command = (python, "-m", "huecue")
    hub = start_hub(command=command, env=environment, patience=evening.START_SECONDS)
    Table(hub, 3).start().finish_round()
    assert hub.log.count("needs the `voice` extra") == (0 if has_piper else 1), hub.log


def test_redis_and_the_metrics_work(start, redis_server):
    hub = start("--redis", redis_server.url, "--metrics", "0")
    Table(hub, 3).start().finish_round()
    assert hub.metrics()["huecue_rooms"] == 1
