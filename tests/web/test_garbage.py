"""A collection stops every room, so the hub collects rarely, and play must leave nothing for it."""

import re
import signal
import sys

import pytest

from tests.support.process import HubProcess, until
from tests.support.table import Table

COUNTING_HUB = """
import gc, runpy, signal

signal.signal(signal.SIGUSR1, lambda *_: print("cycles", gc.collect(), flush=True))
gc.disable()
runpy.run_module("huecue", run_name="__main__")
"""


def collect(hub):
    """How many objects only the collector could free."""
    read = len(hub.log)
    hub.process.send_signal(signal.SIGUSR1)
    return int(until(lambda: re.search(r"cycles (\d+)\n", hub.log[read:]))[1])


def visit(hub):
    table = Table(hub).start()
    assert table.tv.refused("guess", cell="A1") == "not_a_player"
    table.finish_round()
    for phone in table.phones:
        phone.close()
    until(lambda: not any(player["connected"] for player in table.view["players"]))


@pytest.mark.skipif(not hasattr(signal, "SIGUSR1"), reason="needs POSIX signals")
def test_guests_who_come_play_and_go_leave_no_cycles(tmp_path):
    hub = HubProcess(tmp_path, command=(sys.executable, "-c", COUNTING_HUB))

    def cycles_left_by_a_visit():
        visit(hub)
        return collect(hub)

    try:
        until(lambda: cycles_left_by_a_visit() == 0)  # first uses and late imports leave some
    finally:
        hub.kill()
