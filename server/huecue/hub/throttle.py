"""Token buckets, one for each socket or address."""

from huecue.limits import MINUTE, SECOND, Rate


class Throttle:
    def __init__(self, rate: Rate) -> None:
        self._cost = SECOND / rate.per_second
        self._credit = (rate.burst - 1) * self._cost
        self._full_at: dict[str, float] = {}  # a missing bucket is a full one
        self._next_pruning = 0

    def is_empty(self, who: str, now: int) -> bool:
        return self._full_at.get(who, now) - now > self._credit

    def take(self, who: str, now: int) -> bool:
        """Use one token, if there is one."""
        if now >= self._next_pruning:
            self._next_pruning = now + MINUTE
            self._full_at = {each: at for each, at in self._full_at.items() if at > now}
        if self.is_empty(who, now):
            return False
        self._full_at[who] = max(now, self._full_at.get(who, now)) + self._cost
        return True

    def give_back(self, who: str) -> None:
        if who in self._full_at:
            self._full_at[who] -= self._cost
