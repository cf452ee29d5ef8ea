"""What an operator is told: counts, times and error codes, and nothing that a guest has sent."""

import logging
from collections import Counter
from dataclasses import dataclass
from statistics import median
from typing import Protocol

from huecue.limits import MINUTE

_log = logging.getLogger(__name__)


class Meter(Protocol):
    def answered(self, event: str, error: str | None, seconds: float) -> None: ...


@dataclass(frozen=True, slots=True)
class Load:
    rooms: int  # those with a socket on this hub
    sockets: int


class ActivityLog:
    """One line for each minute in which the hub was asked for something."""

    def __init__(self, now: int) -> None:
        self._begin(now)

    def answered(self, event: str, error: str | None, seconds: float) -> None:
        self._events += 1
        if error:
            self._errors[error] += 1
        if event == "act":
            self._action_ms.append(seconds * 1000)

    def tick(self, now: int, load: Load) -> None:
        if abs(now - self._began) < MINUTE:
            return
        if self._events:
            _log.info(
                "rooms=%d sockets=%d actions=%d median_ms=%.1f slowest_ms=%.1f errors=%s",
                load.rooms,
                load.sockets,
                len(self._action_ms),
                median(self._action_ms or [0]),
                max(self._action_ms, default=0),
                ",".join(f"{code}:{count}" for code, count in self._errors.most_common()) or "none",
            )
        self._begin(now)

    def _begin(self, now: int) -> None:
        self._began = now
        self._events = 0
        self._action_ms: list[float] = []
        self._errors: Counter[str] = Counter()
