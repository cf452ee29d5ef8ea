"""Shares the hub's one thread between addresses.

A green thread gives way only when it has to wait, and a request that has already arrived needs no
waiting. Without this, every room would stand still until one guest's backlog was served.
"""

import re
import threading
import time
from weakref import WeakValueDictionary

from huecue import limits
from huecue.web import peers

_queues: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
_large_bodies: dict[tuple[str, str], int] = {}


def wait_for_turn(environ: peers.Environ) -> None:
    """Let all else that is ready run first.

    An address goes on once in each pass of the event loop, however many connections it has.
    """
    with _queues.setdefault(peers.address(environ), threading.Semaphore()):
        time.sleep(0)


def allow_large_body(method: str, path_pattern: str, most_bytes: int) -> None:
    _large_bodies[method, path_pattern] = most_bytes


def most_body_bytes(method: str, path: str) -> int:
    """How long a request's body may be. The server asks before Flask sees the request."""
    for (allowed_method, pattern), most in _large_bodies.items():
        if method == allowed_method and re.fullmatch(pattern, path):
            return most
    return limits.BODY_BYTES
