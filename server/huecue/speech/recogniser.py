"""The hub's side of spoken cues: hands clips to a worker that runs Whisper."""

import logging
from collections.abc import Callable
from importlib.util import find_spec
from typing import Protocol

from huecue.speech.jobs import Job
from huecue.speech.messages import Request
from huecue.speech.supervisor import Supervisor

DEFAULT_MODEL = "Systran/faster-whisper-base"
MOST_WAITING = 3

_log = logging.getLogger(__name__)

OnResult = Callable[[str | None], None]  # called with the text, or None if the worker failed


class Recogniser(Protocol):
    ready: bool

    def submit(self, pcm: bytes, languages: tuple[str, ...], done: OnResult) -> bool:
        """Queue a clip and return at once. Returns False if too many clips are waiting."""


def is_installed() -> bool:
    return find_spec("faster_whisper") is not None


def start_recogniser(model: str | None) -> Recogniser | None:
    if model == "off":
        return None
    if not is_installed():
        if model:
            _log.warning(
                "Spoken cues are off: --speech-model needs the `speech` extra, which is not"
                " installed or has no build for this system (see docs/reference/platforms.md)."
            )
        return None
    recogniser = WorkerRecogniser(model or DEFAULT_MODEL)
    _log.info("Loading %s for spoken cues; you can play meanwhile.", recogniser.model)
    recogniser.start()
    return recogniser


class WorkerRecogniser(Supervisor):
    kind = "speech"

    def submit(self, pcm: bytes, languages: tuple[str, ...], done: OnResult) -> bool:
        if len(self.jobs) >= MOST_WAITING:
            return False
        self.jobs.put(
            Job(Request(pcm, languages), lambda reply: done(reply.text if reply else None))
        )
        return True

    def report_ready(self) -> None:
        _log.info("Spoken cues are ready.")

    def report_failure(self, problem: str) -> None:
        _log.warning("Spoken cues are off: cannot load %s: %s", self.model, problem)
