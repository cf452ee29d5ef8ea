"""However the hub ends, `rooms.sqlite3` alone holds the games."""

import fcntl
import pty
import signal
import termios

from huecue.houses.feature import open_houses
from tests.support.blocked import BlockedHub
from tests.support.houses import our_table, win
from tests.support.process import COMMAND, PATIENCE
from tests.support.store_copy import copy_of_store
from tests.support.table import Table


def take_the_terminal():
    fcntl.ioctl(1, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may be running under `nohup`


def test_closing_the_terminal_is_a_clean_stop(tmp_path):
    hub = BlockedHub(tmp_path, pty.openpty(), start_new_session=True, preexec_fn=take_the_terminal)
    try:
        table = Table(hub).start().play_to("guess2")
        hub.stop_reading()
        assert hub.process.wait(PATIENCE) == 0
    finally:
        hub.kill()
    assert [file.name for file in (tmp_path / "data").iterdir()] == ["rooms.sqlite3"]
    with copy_of_store(hub) as store:
        assert store.load(table.room).version == table.view["version"]


def test_under_nohup_the_game_goes_on(start_hub):
    hub = start_hub(command=("nohup", *COMMAND))
    table = Table(hub).start()
    hub.process.send_signal(signal.SIGHUP)
    assert table.play_to("over").view["phase"] == "over"
    assert hub.process.poll() is None


def test_a_finished_game_is_in_the_file_even_after_a_kill(real_hub):
    table = our_table(real_hub)
    win(table)
    real_hub.kill()
    with copy_of_store(real_hub) as store:
        assert len(open_houses(store).game_dates(store.load(table.room).house)) == 1
