"""Shares the hub's one thread between addresses.

A green thread gives way only when it has to wait, and a request that has already arrived needs no
waiting. Without this, every room would stand still until one guest's backlog was served.
"""

import threading
import time
from weakref import WeakValueDictionary

from huecue.web import peers

_queues: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()


def give_way(environ: peers.Environ) -> None:
    """Let all else that is ready run first.

    An address goes on once in each pass of the event loop, however many connections it has.
    """
    with _queues.setdefault(peers.address(environ), threading.Semaphore()):
        time.sleep(0)
