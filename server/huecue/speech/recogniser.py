"""The hub's side of spoken cues: the worker that runs Whisper."""

import logging
from importlib.util import find_spec

from huecue.speech.supervisor import Supervisor

DEFAULT_MODEL = "Systran/faster-whisper-base"

_log = logging.getLogger(__name__)


class Recogniser(Supervisor):
    kind = "speech"

    def report_ready(self) -> None:
        _log.info("Spoken cues are ready.")

    def report_failure(self, problem: str) -> None:
        _log.warning("Spoken cues are off: cannot load %s: %s", self.model, problem)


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
    recogniser = Recogniser(model or DEFAULT_MODEL)
    _log.info("Loading %s for spoken cues; you can play meanwhile.", recogniser.model)
    recogniser.start()
    return recogniser
