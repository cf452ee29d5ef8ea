"""Runs the work that goes through a whole house, so that it holds up no room and no other house."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext
from threading import RLock, Semaphore
from typing import TypeVar
from weakref import WeakValueDictionary

from huecue.houses import limits
from huecue.web.publisher import Transport

_SLICE_SECONDS = 0.004

Answer = TypeVar("Answer")


class Scheduler:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._slice_ends = 0.0
        # A house's lock lasts only while somebody holds it or waits for it.
        self._locks: WeakValueDictionary[str, RLock] = WeakValueDictionary()
        self._large_jobs = Semaphore(limits.LARGE_JOBS)
        self._large_files = Semaphore()

    def breathe(self) -> None:
        """Let the rooms play, if this work has run for a few milliseconds. Call it often."""
        if time.monotonic() >= self._slice_ends:
            self._transport.breathe()
            self._slice_ends = time.monotonic() + _SLICE_SECONDS

    def start(self, work: Callable[[], None]) -> None:
        self._transport.spawn(work)

    def answer_later(self, work: Callable[[], Answer]) -> Future[Answer]:
        answer = Future[Answer]()

        def run() -> None:
            try:
                answer.set_result(work())
            except Exception as error:
                answer.set_exception(error)

        self.start(run)
        return answer

    def lock_of(self, house_id: str) -> RLock:
        """When a hundred phones open one book, one does the work and the others wait for it."""
        return self._locks.setdefault(house_id, RLock())

    def slot_for_house(self, size: int) -> AbstractContextManager[object]:
        """Only a few large houses are read at once, which bounds memory. Small ones never wait."""
        return self._large_jobs if size > limits.LARGE_BYTES else nullcontext()

    def slot_for_file(self, size: int) -> AbstractContextManager[object]:
        return self._large_files if size > limits.LARGE_BYTES else nullcontext()
