"""The hub's side of the worker process: starts it, hands it clips, and replaces it if it dies.

They talk over a loopback socket, because on Windows a pipe cannot be read without stalling every
room.
"""

import logging
import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from queue import Empty, Queue
from threading import Thread
from typing import Protocol

from huecue.speech import wire

DEFAULT_MODEL = "openai/whisper-base"
WORKER = (sys.executable, "-P", "-m", "huecue.speech.worker")
MOST_WAITING = 3
ANSWER_SECONDS = 20
MOST_FALSE_STARTS = 3

_log = logging.getLogger(__name__)

Done = Callable[[str | None], None]  # given the text, or None if the worker failed


class Recogniser(Protocol):
    ready: bool

    def submit(self, pcm: bytes, language: str, done: Done) -> bool:
        """Returns at once; False if too many clips are waiting already."""


def is_installed() -> bool:
    return find_spec("faster_whisper") is not None


def start_recogniser(model: str | None) -> Recogniser | None:
    if model == "off":
        return None
    if not is_installed():
        if model:
            _log.warning("Spoken cues are off: --speech-model needs the `speech` extra.")
        return None
    recogniser = WorkerRecogniser(model or DEFAULT_MODEL)
    Thread(target=recogniser.supervise, daemon=True).start()
    return recogniser


class WorkerRecogniser:
    def __init__(self, model: str) -> None:
        self.ready = False
        self._model = model
        self._waiting: Queue[tuple[wire.Question, Done]] = Queue()

    def submit(self, pcm: bytes, language: str, done: Done) -> bool:
        if self._waiting.qsize() >= MOST_WAITING:
            return False
        self._waiting.put((wire.Question(pcm, language), done))
        return True

    def supervise(self) -> None:
        _log.info("Loading %s for spoken cues; you can play meanwhile.", self._model)
        false_starts, problem = 0, None
        while problem is None:
            with suppress(OSError):
                problem = self._run_worker()
            false_starts = 0 if self.ready else false_starts + 1
            self.ready = False
            while not self._waiting.empty():
                self._waiting.get()[1](None)
            if false_starts == MOST_FALSE_STARTS:
                problem = problem or "the worker keeps stopping"
            if problem is None:
                _log.warning("The speech worker stopped; starting another.")
                time.sleep(1)
        _log.warning("Spoken cues are off: cannot load %s: %s", self._model, problem)

    def _run_worker(self) -> str | None:
        """One worker's life. Returns why the model cannot be loaded, if that is what ended it."""
        secret = secrets.token_hex()
        with socket.create_server(("127.0.0.1", 0)) as door:
            address = {wire.PORT: str(door.getsockname()[1]), wire.SECRET: secret}
            process = subprocess.Popen(
                [*WORKER, self._model], stdin=subprocess.DEVNULL, env=os.environ | address
            )
            try:
                with _admit(door, secret, process) as worker:
                    door.close()
                    return self._converse(worker, process)
            finally:
                process.kill()
                process.wait()

    def _converse(self, worker: socket.socket, process: "subprocess.Popen[bytes]") -> str | None:
        worker.settimeout(None)  # a download takes as long as it takes
        with worker.makefile("rb") as answers:
            if problem := wire.read_answer(answers).problem:
                return problem
            worker.settimeout(ANSWER_SECONDS)
            self.ready = True
            _log.info("Spoken cues are ready.")
            while process.poll() is None:
                with suppress(Empty):
                    question, done = self._waiting.get(timeout=0.25)
                    text = None
                    try:
                        worker.sendall(wire.line(question))
                        text = wire.read_answer(answers).text
                    finally:
                        del question  # or the sound would stay in memory until the next clip
                        done(text)
        return None


def _admit(door: socket.socket, secret: str, process: "subprocess.Popen[bytes]") -> socket.socket:
    """Any program on this computer may knock, and only our worker may be sent the sound."""
    door.settimeout(0.25)
    while process.poll() is None:
        with suppress(TimeoutError):
            caller, _ = door.accept()
            caller.settimeout(5)
            with suppress(OSError):
                if secrets.compare_digest(caller.recv(len(secret)), secret.encode()):
                    return caller
            caller.close()
    raise ConnectionError("the worker never called")
