"""The processes under test, on loopback."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import psutil

Kind = Literal["hub", "floor"]
PATIENCE = 30


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process
    folder: Path
    launched: float

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def memory(self) -> int:
        return self.process.memory_info().rss

    def peak_memory(self) -> int:
        """Since it started. Only Linux records that, so elsewhere this is its present memory."""
        with suppress(OSError):
            status = Path(f"/proc/{self.process.pid}/status").read_text()
            return 1024 * int(status.partition("VmHWM:")[2].split()[0])
        return self.memory()

    def longest_pause(self, began: float, ended: float) -> float:
        notes = (map(float, line.split()) for line in (self.folder / "pauses").open())
        return max(
            (late for when, late in notes if began <= when + late and when <= ended), default=0
        )


@contextmanager
def serving(kind: Kind, *flags: str, watched: bool = False) -> Iterator[Server]:
    """Ready once it answers /healthz. Watching for pauses costs it some CPU."""
    port = free_port()
    with TemporaryDirectory() as folder:
        if kind == "hub":
            place = ["--host", "127.0.0.1", "--port", str(port), "--data-dir", folder]
            silent = ["--speech-model", "off", "--voice", "off"]
            arguments = ["huecue", *place, "--no-browser", *silent, *flags]
        else:
            arguments = ["bench.hub.relay", str(port)]
        command = [sys.executable, "-m", *arguments]
        if watched:
            command[2:2] = ["bench.hub.watched", f"{folder}/pauses"]
        elif kind == "hub":
            command[:3] = [str(Path(sys.executable).with_name("huecue"))]
        with running(command, port, Path(folder)) as server:
            while not is_healthy(port):
                _pause(server)
            yield server


@contextmanager
def redis_serving(port: int, folder: Path) -> Iterator[Server]:
    """With the persistence that docs/reference/server.md advises."""
    place = ["--bind", "127.0.0.1", "--port", str(port), "--dir", str(folder)]
    with running(["redis-server", *place, "--appendonly", "yes"], port, folder) as server:
        while not _listens(port):
            _pause(server)
        yield server


@contextmanager
def running(command: list[str], port: int, folder: Path) -> Iterator[Server]:
    environment = {k: v for k, v in os.environ.items() if not k.startswith("HUECUE_")}
    launched = time.monotonic()
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
    try:
        yield Server(port, psutil.Process(process.pid), folder, launched)
    finally:
        process.kill()
        process.wait()
        if "Traceback" in (said := (folder / "log").read_text()):
            raise RuntimeError(f"{command} failed:\n{said}")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def is_healthy(port: int) -> bool:
    connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()


def _listens(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def _pause(server: Server) -> None:
    if time.monotonic() - server.launched > PATIENCE:
        raise TimeoutError(f"a server did not start:\n{(server.folder / 'log').read_text()}")
    time.sleep(0.002)
