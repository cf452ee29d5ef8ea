import subprocess
import sys
from pathlib import Path

import pytest

from huecue import limits
from huecue.command.laptop import PartyTimer
from tests.support.process import clean_environment, patched, until
from tests.support.table import Table
from tests.support.tools import require

QUICK = """
import huecue.runtime
from huecue import limits
from huecue.command import laptop
laptop.CHECK_SECONDS, limits.PARTY_IDLE = 0.02, 60 * limits.SECOND
"""


def test_a_party_lasts_from_the_first_guest_until_long_after_the_last_move(hub):
    party = PartyTimer()

    def is_on(later=0):
        rooms = [here.room for here in hub.service.hub.presence.rooms.values()]
        return party.is_on(rooms, hub.now + later)

    table = Table(hub, 0)
    table.tv.act("add_bot")
    assert not is_on()
    table.join("Sari")
    assert is_on()
    assert not is_on(limits.PARTY_IDLE)
    hub.now += limits.PARTY_IDLE
    table.join("Budi")
    table.tv.close()
    assert is_on()
    for phone in table.phones:
        phone.close()
    assert is_on(limits.PARTY_IDLE - 1)
    assert not is_on(limits.PARTY_IDLE)


@pytest.fixture
def desktop(tmp_path):
    """The environment of a session with a power manager, and the lines that it has printed."""
    if sys.platform != "linux":
        pytest.skip("only Linux's way of staying awake can be watched")
    address, log = f"unix:path={tmp_path}/bus", tmp_path / "desktop.log"
    environment = clean_environment(DBUS_SESSION_BUS_ADDRESS=address)
    daemon = [require("dbus-daemon", "dbus"), "--session", f"--address={address}"]
    manager = [sys.executable, Path(__file__).with_name("desktop.py")]
    bus = subprocess.Popen([*daemon, "--print-address"], stdout=subprocess.PIPE)
    bus.stdout.readline()
    with log.open("w") as output:
        session = subprocess.Popen(manager, env=environment, stdout=output)
    try:
        until(log.read_text)
        yield environment, lambda: log.read_text().splitlines()[1:]
    finally:
        for process in (session, bus):
            process.kill()
            process.communicate()


def test_the_desktop_is_held_awake_with_no_tv_open_and_then_let_go(start_hub, desktop):
    environment, printed = desktop
    hub = start_hub(command=patched(QUICK), env=environment)
    table = Table(hub, 0)
    table.tv.close()
    for party, name in enumerate(("Sari", "Budi"), 1):
        table.join(name)
        until(lambda: len(printed()) == 2 * party - 1)  # noqa: B023
        hub.skip(60)
        until(lambda: printed() == ["awake", "may sleep"] * party)  # noqa: B023
    assert "wakepy" not in hub.log


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems always have a way")
def test_with_no_desktop_the_hub_says_so_and_plays_on(start_hub, tmp_path):
    nowhere = clean_environment(DBUS_SESSION_BUS_ADDRESS=f"unix:path={tmp_path}/none")
    hub = start_hub(command=patched(QUICK), env=nowhere)
    table = Table(hub).start()
    until(lambda: "no way to keep the computer awake" in hub.log)
    table.play_to("reveal")
