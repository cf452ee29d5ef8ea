"""The messages between the hub and a worker. Each is one line of JSON."""

from typing import BinaryIO

import msgspec

# The names of two environment variables. A command line would show the secret to other users.
PORT, SECRET = "HUECUE_WORKER_PORT", "HUECUE_WORKER_SECRET"

AUDIO_TYPE = "audio/mpeg"


class Request(msgspec.Struct):
    """Sound to recognise, with the languages that it may be in, or a text to speak."""

    pcm: bytes = b""
    languages: tuple[str, ...] = ()
    text: str = ""


class Reply(msgspec.Struct):
    """What a clip may say, the likeliest first, or the sound of a text.

    Before any of those come replies with the `percent` of a download, if there is one, and then a
    reply that says that the model is loaded, or gives the `problem`.
    """

    texts: list[str] = []
    audio: bytes = b""
    percent: int | None = None
    problem: str | None = None


def encode(message: Request | Reply) -> bytes:
    return msgspec.json.encode(message) + b"\n"


def read_reply(stream: BinaryIO) -> Reply:
    text = stream.readline()
    if not text.endswith(b"\n"):
        raise ConnectionError("the worker hung up")
    return msgspec.json.decode(text, type=Reply)
