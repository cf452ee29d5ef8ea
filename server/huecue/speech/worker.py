"""The worker process, which holds the model: `python -m huecue.speech.worker MODEL`."""

import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

import msgspec

from huecue.speech import wire

Transcribe = Callable[[bytes, str], str]


def work(load: Callable[[str], Transcribe]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches us too, but is the hub's affair
    with suppress(ConnectionError):
        hub = socket.create_connection(("127.0.0.1", int(os.environ[wire.PORT])))
        hub.sendall(os.environ[wire.SECRET].encode())
        questions: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_read_until_hub_dies, args=(hub, questions), daemon=True).start()
        try:
            transcribe = load(sys.argv[1])
        except Exception as error:
            why = str(error).strip().partition("\n")[0] or type(error).__name__
            hub.sendall(wire.line(wire.Answer(problem=why)))
            return
        hub.sendall(wire.line(wire.Answer()))
        while True:
            question = msgspec.json.decode(questions.get(), type=wire.Question)
            hub.sendall(wire.line(wire.Answer(transcribe(question.pcm, question.language))))


def _read_until_hub_dies(hub: socket.socket, questions: SimpleQueue[bytes]) -> None:
    """However the hub ends, its socket closes. A thread notices that even in mid-download."""
    with suppress(OSError):
        for question in hub.makefile("rb"):
            questions.put(question)
    os._exit(0)


def _load_whisper(model: str) -> Transcribe:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    from huecue.speech.whisper import Whisper

    return Whisper(model)


if __name__ == "__main__":
    work(_load_whisper)
