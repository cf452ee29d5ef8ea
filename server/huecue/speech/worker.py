"""A worker process, which holds one model: `python -m huecue.speech.worker KIND MODEL`."""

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
from huecue.speech.messages import Reply, Request

Answer = Callable[[Request], Reply]
Progress = Callable[[int], None]  # called with the percent of a download
Loader = Callable[[str, Progress], Answer]


def work(loaders: dict[str, Loader]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # leave Ctrl-C to the hub
    kind, model = sys.argv[1:]
    with suppress(ConnectionError):
        hub = socket.create_connection(("127.0.0.1", int(os.environ[messages.PORT])))
        hub.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        hub.sendall(os.environ[messages.SECRET].encode())
        requests: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_read_until_hub_dies, args=(hub, requests), daemon=True).start()

        def send(reply: Reply) -> None:
            hub.sendall(messages.encode(reply))

        try:
            answer = loaders[kind](model, lambda percent: send(Reply(percent=percent)))
        except Exception as error:
            send(Reply(problem=str(error).strip().partition("\n")[0] or type(error).__name__))
            return
        send(Reply())
        while True:
            send(answer(msgspec.json.decode(requests.get(), type=Request)))


def _read_until_hub_dies(hub: socket.socket, requests: SimpleQueue[bytes]) -> None:
    """Exit when the hub's socket closes. This runs in a thread, so it works during a download."""
    with suppress(OSError):
        for request in hub.makefile("rb"):
            requests.put(request)
    os._exit(0)


def _load_whisper(model: str, _progress: Progress) -> Answer:
    from huecue.speech.whisper import Whisper

    _disable_windows_tracing()
    whisper = Whisper(model)
    return lambda request: Reply(texts=whisper(request.pcm, request.languages))


def _load_piper(model: str, progress: Progress) -> Answer:
    from huecue.speech.piper import Piper
    from huecue.speech.voice_download import open_voice

    _disable_windows_tracing()
    piper = open_voice(model, Piper, progress)
    piper("Hello there.")  # the first line is slow to make
    return lambda request: Reply(audio=piper(request.text))


def _disable_windows_tracing() -> None:
    """Older builds of onnxruntime report through Windows, and ignore `ORT_DISABLE_TELEMETRY`."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()


LOADERS: dict[str, Loader] = {"speech": _load_whisper, "voice": _load_piper}

if __name__ == "__main__":
    work(LOADERS)
