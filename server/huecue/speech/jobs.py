"""The requests that wait for a worker."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Semaphore

from huecue.speech.messages import Reply, Request


@dataclass(frozen=True, slots=True)
class Job:
    request: Request
    done: Callable[[Reply | None], None]  # called once, with None if there will be no reply
    made: float = field(default_factory=time.monotonic)


class Jobs:
    """A queue in which addresses take turns, and within an address its owners do.

    So however many jobs or rooms somebody has, they delay a screen elsewhere by one job.
    """

    def __init__(self) -> None:
        self._waiting: dict[str, dict[str, deque[Job]]] = {}  # in the order of their turns
        self._available = Semaphore(0)

    def __len__(self) -> int:
        return sum(len(jobs) for owners in self._waiting.values() for jobs in owners.values())

    def count(self, owner: str) -> int:
        return sum(len(owners.get(owner, ())) for owners in self._waiting.values())

    def put(self, job: Job, address: str, owner: str) -> None:
        self._waiting.setdefault(address, {}).setdefault(owner, deque()).append(job)
        self._available.release()

    def take(self, seconds: float) -> Job | None:
        """The next job, or None if none comes within this time."""
        if not self._available.acquire(timeout=seconds):
            return None
        owners = self._waiting.pop(address := next(iter(self._waiting)))
        theirs = owners.pop(owner := next(iter(owners)))
        job = theirs.popleft()
        if theirs:
            owners[owner] = theirs
        if owners:
            self._waiting[address] = owners
        return job
