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
    """A queue in which owners take turns, so that one with many jobs delays another by one."""

    def __init__(self) -> None:
        self._by_owner: dict[str, deque[Job]] = {}  # in the order of their turns
        self._available = Semaphore(0)

    def __len__(self) -> int:
        return sum(map(len, self._by_owner.values()))

    def count(self, owner: str) -> int:
        return len(self._by_owner.get(owner, ()))

    def put(self, job: Job, owner: str = "") -> None:
        self._by_owner.setdefault(owner, deque()).append(job)
        self._available.release()

    def take(self, seconds: float) -> Job | None:
        """The next job, or None if none comes within this time."""
        if not self._available.acquire(timeout=seconds):
            return None
        owner = next(iter(self._by_owner))
        theirs = self._by_owner.pop(owner)
        job = theirs.popleft()
        if theirs:
            self._by_owner[owner] = theirs
        return job
