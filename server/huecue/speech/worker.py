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

from huecue.speech import messages

Transcribe = Callable[[bytes, str], str]


def work(load: Callable[[str], Transcribe]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # leave Ctrl-C to the hub
    with suppress(ConnectionError):
        hub = socket.create_connection(("127.0.0.1", int(os.environ[messages.PORT])))
        hub.sendall(os.environ[messages.SECRET].encode())
        requests: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_read_until_hub_dies, args=(hub, requests), daemon=True).start()
        try:
            transcribe = load(sys.argv[1])
        except Exception as error:
            why = str(error).strip().partition("\n")[0] or type(error).__name__
            hub.sendall(messages.encode(messages.Reply(problem=why)))
            return
        hub.sendall(messages.encode(messages.Reply()))
        while True:
            request = msgspec.json.decode(requests.get(), type=messages.Request)
            hub.sendall(messages.encode(messages.Reply(transcribe(request.pcm, request.language))))


def _read_until_hub_dies(hub: socket.socket, requests: SimpleQueue[bytes]) -> None:
    """Exit when the hub's socket closes. This runs in a thread, so it works during a download."""
    with suppress(OSError):
        for request in hub.makefile("rb"):
            requests.put(request)
    os._exit(0)


def _load_whisper(model: str) -> Transcribe:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    from huecue.speech.whisper import Whisper

    return Whisper(model)


if __name__ == "__main__":
    work(_load_whisper)
