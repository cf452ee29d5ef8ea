"""What an operator is told: counts, times and error codes, and nothing that a guest has sent."""

import logging
from collections import Counter
from statistics import median

from huecue.limits import MINUTE
from huecue.web.service import Feature, Service

_log = logging.getLogger(__name__)


class ActivityLog(Feature):
    """One line for each minute in which the hub was asked for something."""

    def __init__(self, service: Service) -> None:
        super().__init__(service)
        self._begin(service.hub.clock())
        service.events.meters.append(self.answered)

    def answered(self, event: str, error: str | None, seconds: float) -> None:
        self._events += 1
        if error:
            self._errors[error] += 1
        if event == "act":
            self._action_ms.append(seconds * 1000)

    def tick(self) -> None:
        now = self._service.hub.clock()
        if abs(now - self._began) < MINUTE:
            return
        if self._events:
            _log.info(
                "rooms=%d sockets=%d actions=%d median_ms=%.1f slowest_ms=%.1f errors=%s",
                len(self._service.hub.presence.rooms),
                len(self._service.events.callers),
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
