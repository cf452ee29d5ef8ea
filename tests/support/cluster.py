"""A real Redis, and several real hubs on it that a `Table` can use as if they were one."""

import itertools
import subprocess
from contextlib import contextmanager, suppress

import redis
import websocket

from tests.support.process import Socket, free_port, patched, until
from tests.support.tools import require

PASSWORD = "open-sesame-4711"
_QUICK_HEARTBEAT = """
import huecue.runtime
from huecue import limits
from huecue.hub.redis import hubs
hubs.HEARTBEAT_SECONDS, limits.HUB_SILENT = 0.1, {silent_ms}
"""


def quick_heartbeat(silent_ms=5000):
    """The command for a hub that soon hears the others' clocks, and of their deaths."""
    return patched(_QUICK_HEARTBEAT.format(silent_ms=silent_ms))


class RedisServer:
    def __init__(self, folder):
        self._program = require("redis-server", "redis-server")
        self.folder, self.port = folder, free_port()
        self.url = f"redis://:{PASSWORD}@127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)
        self.start()

    def start(self):
        settings = {
            "bind": "127.0.0.1",
            "port": str(self.port),
            "requirepass": PASSWORD,
            "appendonly": "yes",
            "appendfsync": "always",
            "logfile": "redis.log",
        }
        flags = [word for name, value in settings.items() for word in (f"--{name}", value)]
        self.process = subprocess.Popen([self._program, *flags], cwd=self.folder)
        until(self._answers)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.client.close()

    def _answers(self):
        with suppress(redis.ConnectionError):
            return self.client.ping()


class Hubs:
    """Sockets go to each hub in turn, so a table's TV is on the first and p1 on the second."""

    def __init__(self, *processes):
        self.processes = processes
        self.sockets = []
        self._turns = itertools.cycle(processes)

    def connect(self, process=None):
        process = process or next(self._turns)
        return self.keep(Socket(self, f"ws://127.0.0.1:{process.port}"), process)

    def keep(self, socket, process):
        socket.process = process
        self.sockets.append(socket)
        return socket

    def catch_up(self):
        """Wait until every screen has the newest view that any screen in its room has."""
        screens = [socket for socket in self.sockets if socket.open and socket.views]
        for screen in screens:
            with suppress(OSError, websocket.WebSocketException):
                screen.send_text('["probe",{}]')
        for room in {screen.view["room"] for screen in screens}:
            until(lambda room=room: len(_versions(screens, room)) <= 1)

    def skip(self, seconds):
        """Let time pass on the first hub, where a table's TV is, until the others follow."""
        self.processes[0].skip(seconds)
        now = _clock_of(self.processes[0])
        until(lambda: min(map(_clock_of, self.processes)) >= now)
        self.catch_up()

    def close(self):
        for socket in self.sockets:
            socket.close()


@contextmanager
def checked_hubs(*processes):
    """No screen's version may ever fall, and no log may hold the password or a traceback."""
    hubs = Hubs(*processes)
    yield hubs
    hubs.close()
    for screen in hubs.sockets:
        versions = [view["version"] for view in screen.views]
        assert versions == sorted(versions)
    for process in processes:
        assert PASSWORD not in process.log
        assert "Traceback" not in process.log, process.log


def _clock_of(process):
    return int(process.get("/steering/now").read())


def _versions(screens, room):
    """In a big room, screens agree only on the step."""
    here = [screen for screen in screens if screen.open and screen.view["room"] == room]
    count = "step" if any(screen.in_big_room for screen in here) else "version"
    return {screen.view[count] for screen in here}


def connected(screen):
    return [player["connected"] for player in screen.view["players"]]
