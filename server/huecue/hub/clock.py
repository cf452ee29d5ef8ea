"""The hub's clock: milliseconds since 1970, which never run backwards or stand still.

Turn timers, computer players and rate limits all subtract one reading from another. A computer's
own clock will not do for that, because people and time servers set it.
"""

import time


class SteadyClock:
    """Runs on from a given time, whatever happens to the computer's clock."""

    def __init__(self, now: int) -> None:
        self._origin = now - _monotonic()

    def now(self) -> int:
        return self._origin + _monotonic()

    def advance_to(self, now: int) -> None:
        """An earlier time is ignored."""
        self._origin = max(self._origin, now - _monotonic())


class LocalClock(SteadyClock):
    """Follows the computer's clock forwards, and never back.

    Monotonic time stops while a laptop's lid is shut, so a jump forwards has to be believed.
    """

    def __init__(self) -> None:
        super().__init__(_computer_time())

    def now(self) -> int:
        self.advance_to(_computer_time())
        return super().now()


def _computer_time() -> int:
    return time.time_ns() // 10**6


def _monotonic() -> int:
    return time.monotonic_ns() // 10**6
