"""The messages between the hub and its worker. Each is one line of JSON."""

from typing import BinaryIO

import msgspec

# The names of two environment variables. A command line would show the secret to other users.
PORT, SECRET = "HUECUE_WORKER_PORT", "HUECUE_WORKER_SECRET"


class Request(msgspec.Struct):
    pcm: bytes
    language: str


class Reply(msgspec.Struct):
    """The text of a clip. The first reply says instead that the model is loaded, or why not."""

    text: str = ""
    problem: str | None = None


def encode(message: Request | Reply) -> bytes:
    return msgspec.json.encode(message) + b"\n"


def read_reply(stream: BinaryIO) -> Reply:
    text = stream.readline()
    if not text.endswith(b"\n"):
        raise ConnectionError("the worker hung up")
    return msgspec.json.decode(text, type=Reply)
