"""A blocked terminal holds up neither the game nor the exit."""

import ast
import os
import re
import signal
import sys
from contextlib import suppress

import pytest

from tests.project.source import MODULES
from tests.support.blocked import LINES_AN_ACTION, NOISE, BlockedHub
from tests.support.process import clean_environment, patched, until
from tests.support.table import Table

termios = pytest.importorskip("termios")


def full_pipe(*, blocking=True):
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    with suppress(BlockingIOError):
        while True:
            os.write(writing, b"\n" * 1024)
    os.set_blocking(writing, blocking)
    return reading, writing


def paused_terminal():
    """As after Ctrl-S."""
    reading, writing = os.openpty()
    termios.tcflow(writing, termios.TCOOFF)
    return reading, writing


@pytest.fixture
def blocked_hub(tmp_path):
    started = []

    def start(ends, *flags, source=NOISE, **how):
        started.append(BlockedHub(tmp_path, ends, *flags, command=patched(source), **how))
        return started[-1]

    yield start
    for hub in started:
        hub.kill()


@pytest.mark.parametrize("blocked", [full_pipe, paused_terminal])
def test_a_round_is_played_and_the_hub_exits_while_nobody_reads(blocked_hub, blocked):
    hub = blocked_hub(blocked())
    Table(hub, 3).start().finish_round()
    hub.process.send_signal(signal.SIGINT)
    assert hub.process.wait(timeout=15) == 0


@pytest.mark.parametrize("blocking", [True, False])
def test_every_line_is_either_written_in_its_order_or_counted(blocked_hub, blocking):
    hub = blocked_hub(full_pipe(blocking=blocking), env=clean_environment(PYTHONUNBUFFERED="1"))
    table = Table(hub, 3).start()
    for _ in range(5):
        table.move()
    total = 6 * LINES_AN_ACTION
    until(lambda: f"noise {total - 1}\n" in hub.read())

    lines = list(filter(None, hub.read().splitlines()))
    [gap] = [number for number, line in enumerate(lines) if line.startswith("Lines dropped")]
    kept = [int(re.search(r"noise (\d+)", line)[1]) for line in lines[gap + 1 :]]
    assert kept == list(range(total - 1000, total))
    greeting = 4
    assert gap + int(lines[gap].split()[-1]) + len(kept) == greeting + total


def test_a_round_is_played_after_the_reader_has_gone(blocked_hub):
    hub = blocked_hub(os.pipe())
    hub.stop_reading()
    Table(hub, 3).start().finish_round()
    hub.process.send_signal(signal.SIGINT)
    assert hub.process.wait(timeout=15) == 0


def test_a_worker_does_not_wait_for_the_terminal_and_is_heard_afterwards(blocked_hub, tmp_path):
    worker = """if True:
        import os, sys
        from huecue.speech.worker import work

        def load(model, progress):
            for stream in (1, 2):
                os.write(stream, b"a library's warning\\n" * 20_000)
            os.write(2, b"loading: 100%")
            open("loaded", "w").close()

        work({"speech": load})
    """
    with_worker = f"""
        from huecue import runtime
        from huecue.speech import recogniser, supervisor

        supervisor.WORKER = ({sys.executable!r}, "-c", {worker!r})
        recogniser.is_installed = lambda: True
    """
    hub = blocked_hub(full_pipe(), "--speech-model", "noisy", source=with_worker)
    until((tmp_path / "loaded").exists)
    until(lambda: "loading: 100%" in hub.read())


def test_no_process_that_the_hub_starts_inherits_the_terminal():
    starts = {
        f"{module}:{node.lineno}": {keyword.arg for keyword in node.keywords}
        for module, tree in MODULES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and re.fullmatch(r"subprocess\.\w+", ast.unparse(node.func))
    }
    assert starts
    named = [{"stdout", "stderr"}, {"capture_output"}]
    assert [at for at, given in starts.items() if not any(n <= given for n in named)] == []
