"""What the hub and its worker say to each other: a line of JSON at a time."""

from typing import BinaryIO

import msgspec

# In the environment, because other users can read a command line.
PORT, SECRET = "HUECUE_WORKER_PORT", "HUECUE_WORKER_SECRET"


class Question(msgspec.Struct):
    pcm: bytes
    language: str


class Answer(msgspec.Struct):
    """The first one says that the model is loaded, or why it is not."""

    text: str = ""
    problem: str | None = None


def line(message: Question | Answer) -> bytes:
    return msgspec.json.encode(message) + b"\n"


def read_answer(stream: BinaryIO) -> Answer:
    text = stream.readline()
    if not text.endswith(b"\n"):
        raise ConnectionError("the worker hung up")
    return msgspec.json.decode(text, type=Answer)
