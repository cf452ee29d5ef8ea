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

from huecue.speech import messages

DEFAULT_MODEL = "openai/whisper-base"
WORKER = (sys.executable, "-P", "-m", "huecue.speech.worker")
MOST_WAITING = 3
ANSWER_SECONDS = 20
MOST_FAILED_STARTS = 3

_log = logging.getLogger(__name__)

OnResult = Callable[[str | None], None]  # called with the text, or None if the worker failed


class Recogniser(Protocol):
    ready: bool

    def submit(self, pcm: bytes, language: str, done: OnResult) -> bool:
        """Queue a clip and return at once. Returns False if too many clips are waiting."""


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
        self._waiting: Queue[tuple[messages.Request, OnResult]] = Queue()

    def submit(self, pcm: bytes, language: str, done: OnResult) -> bool:
        if self._waiting.qsize() >= MOST_WAITING:
            return False
        self._waiting.put((messages.Request(pcm, language), done))
        return True

    def supervise(self) -> None:
        """Keep a worker running, unless the model cannot be loaded."""
        _log.info("Loading %s for spoken cues; you can play meanwhile.", self._model)
        failed_starts, problem = 0, None
        while problem is None:
            with suppress(OSError):
                problem = self._run_worker()
            failed_starts = 0 if self.ready else failed_starts + 1
            self.ready = False
            while not self._waiting.empty():
                _, done = self._waiting.get()
                done(None)
            if failed_starts == MOST_FAILED_STARTS:
                problem = problem or "the worker keeps stopping"
            if problem is None:
                _log.warning("The speech worker stopped; starting another.")
                time.sleep(1)
        _log.warning("Spoken cues are off: cannot load %s: %s", self._model, problem)

    def _run_worker(self) -> str | None:
        """Run one worker until it ends. If it could not load the model, return the reason."""
        secret = secrets.token_hex()
        with socket.create_server(("127.0.0.1", 0)) as listener:
            address = {messages.PORT: str(listener.getsockname()[1]), messages.SECRET: secret}
            process = subprocess.Popen(
                [*WORKER, self._model], stdin=subprocess.DEVNULL, env=os.environ | address
            )
            try:
                with _accept_worker(listener, secret, process) as worker:
                    listener.close()
                    return self._send_clips(worker, process)
            finally:
                process.kill()
                process.wait()

    def _send_clips(self, worker: socket.socket, process: "subprocess.Popen[bytes]") -> str | None:
        worker.settimeout(None)  # the model may have to be downloaded first
        with worker.makefile("rb") as replies:
            if problem := messages.read_reply(replies).problem:
                return problem
            worker.settimeout(ANSWER_SECONDS)
            self.ready = True
            _log.info("Spoken cues are ready.")
            while process.poll() is None:
                with suppress(Empty):
                    request, done = self._waiting.get(timeout=0.25)
                    text = None
                    try:
                        worker.sendall(messages.encode(request))
                        text = messages.read_reply(replies).text
                    finally:
                        del request  # do not keep the sound in memory until the next clip
                        done(text)
        return None


def _accept_worker(
    listener: socket.socket, secret: str, process: "subprocess.Popen[bytes]"
) -> socket.socket:
    """Wait for a connection that sends the secret, since any local program could connect."""
    listener.settimeout(0.25)
    while process.poll() is None:
        with suppress(TimeoutError):
            caller, _ = listener.accept()
            caller.settimeout(5)
            with suppress(OSError):
                if secrets.compare_digest(caller.recv(len(secret)), secret.encode()):
                    return caller
            caller.close()
    raise ConnectionError("the worker never connected")
