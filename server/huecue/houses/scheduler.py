"""Runs the work that goes through a whole house, so that it holds up no room and no other house."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from threading import RLock, Semaphore
from weakref import WeakValueDictionary

from flask_socketio import SocketIO
from msgspec import Struct

from huecue.game.refusal import Refusal
from huecue.houses import limits
from huecue.web.later import Later

_SLICE_SECONDS = 0.004

_log = logging.getLogger(__name__)


class _Turn:
    """A lock that lasts only while somebody holds it or waits for it."""

    def __init__(self) -> None:
        self.lock = RLock()


class Scheduler:
    def __init__(self, socketio: SocketIO) -> None:
        self._socketio = socketio
        self._slice_ends = 0.0
        self._turns: WeakValueDictionary[str, _Turn] = WeakValueDictionary()
        self._large_jobs = Semaphore(limits.LARGE_JOBS)
        self._large_files = Semaphore()

    def give_way(self) -> None:
        """Let the rooms play, if this work has run for a few milliseconds. Call it often."""
        if time.monotonic() >= self._slice_ends:
            self._socketio.sleep(0)
            self._slice_ends = time.monotonic() + _SLICE_SECONDS

    def start(self, work: Callable[[], None]) -> None:
        self._socketio.start_background_task(work)

    def answer_later(self, work: Callable[[], Struct]) -> Later[Struct | Refusal]:
        """A handler that did the work itself would hold up its socket's pings."""
        answer = Later[Struct | Refusal]()

        def run() -> None:
            result: Struct | Refusal
            try:
                result = work()
            except Refusal as refusal:
                result = refusal
            except Exception:
                _log.exception("A request about a house failed")
                result = Refusal("internal", "The hub failed; its log says why.")
            answer.fill(result)

        self.start(run)
        return answer

    @contextmanager
    def turn_of(self, house_id: str) -> Iterator[None]:
        """When a hundred phones open one book, one does the work and the others wait for it."""
        turn = self._turns.setdefault(house_id, _Turn())
        with turn.lock:
            yield

    @contextmanager
    def room_for_house(self, size: int) -> Iterator[None]:
        """Only a few large houses are read at once, which bounds memory. Small ones never wait."""
        with self._large_jobs if size > limits.LARGE_BYTES else nullcontext():
            yield

    @contextmanager
    def room_for_file(self, size: int) -> Iterator[None]:
        with self._large_files if size > limits.LARGE_BYTES else nullcontext():
            yield
