"""`make run` in a new clone serves a whole game, with its voice: `make test-first-run`.

CI goes on to run `make test` in that clone. The file's name keeps it out of `make test`.
"""

import os
import re
import shlex
import signal
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from tests.project.repository import fresh_clone
from tests.project.source import ROOT
from tests.support.browser import Guests, chromium, click, room_of, skip_ending, skip_reveal
from tests.support.process import PATIENCE, HubProcess, clean_environment, until
from tests.voice.listening import LISTENER

NAMES = ["Sari", "Budi", "Chloe"]
CUES = ["banana", "ocean", "moss", "sunset", "dragon", "candy"]
INSTALL_SECONDS = 900


class MakeRun(HubProcess):
    @property
    def command_line(self):
        return ["make", "run", f"ARGS={shlex.join(super().command_line)}"]


def new_users_environment():
    """It has the default voice, and nothing from the make that runs this test."""
    environment = clean_environment()
    for name in ("HUECUE_VOICE", "HUECUE_SPEECH_MODEL", "MAKEFLAGS", "MAKELEVEL", "PYTHONPATH"):
        environment.pop(name, None)
    path = [each for each in os.get_exec_path() if not Path(each).is_relative_to(ROOT)]
    return environment | {"PATH": os.pathsep.join(path)}


def as_in_a_terminal():
    os.setsid()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell's background jobs ignore it


@pytest.fixture
def hub(tmp_path):
    clone = fresh_clone(Path(os.environ.get("CLONE") or tmp_path / "party games"))
    how = {"cwd": clone, "env": new_users_environment(), "preexec_fn": as_in_a_terminal}
    started = MakeRun(tmp_path, command=(), patience=INSTALL_SECONDS, **how)
    yield started
    with suppress(ProcessLookupError):
        os.killpg(started.process.pid, signal.SIGKILL)


def play_whole_game(guests):
    """Returns the TV's page."""
    tv = guests.tv(script=LISTENER)
    phones = [guests.phone(room_of(tv), name) for name in NAMES]
    expect(tv.locator(".seats .name")).to_have_text(NAMES)
    click(tv, "Start the game", "Sari", "Skip")
    for number, cue in enumerate(CUES):
        giver, first, second = (phones[(number + step) % 3] for step in range(3))
        target = giver.pick()
        giver.cue(cue)
        expect(tv.locator(".cues")).to_have_text(cue)
        # Everybody misses by a mile, but for one bullseye in the first round.
        far_row = "P" if target[0] <= "H" else "A"
        first.guess(target if number == 0 else f"{far_row}1")
        second.guess(f"{far_row}2")
        expect(tv.locator("[data-pawn]")).to_have_count(2)
        giver.tap_twice("Skip and score")
        skip_reveal(tv, giver.page)
        giver.tap(re.compile("Next round|See who won"))
    skip_ending(tv)
    return tv


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_make_run_serves_a_game_to_a_tv_and_three_phones_and_stops_at_ctrl_c(hub):
    until(lambda: re.search("The voice is ready|browser's voice", hub.log), INSTALL_SECONDS)
    assert "The voice is ready" in hub.log, hub.log
    with chromium() as browser:
        guests = Guests(browser, hub)
        tv = play_whole_game(guests)
        expect(tv.locator("h1")).to_contain_text("Budi wins!")
        tv.wait_for_function("() => window.hasVoice && asked.length > 0")
    assert guests.errors == []

    started = psutil.Process(hub.process.pid).children(recursive=True)
    os.killpg(hub.process.pid, signal.SIGINT)
    hub.process.wait(PATIENCE)
    until(lambda: all(map(has_ended, started)))
    assert "Traceback" not in hub.log, hub.log
    assert (hub.folder / "data" / "rooms.sqlite3").exists()
    assert not (hub.folder / "data" / "rooms.sqlite3-wal").exists()
