"""An answer that is not ready yet.

A socket's events are handled one at a time, so a handler that waited would hold up that screen's
actions and pings. It returns one of these instead, and the event is acknowledged when it is filled.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

Value = TypeVar("Value")
Other = TypeVar("Other")


class Later(Generic[Value]):
    def __init__(self) -> None:
        self.value: Value | None = None  # once it is filled, when `then` would come too late
        self._waiting: list[Callable[[Value], None]] = []

    def then(self, use: Callable[[Value], None]) -> None:
        self._waiting.append(use)

    def changed_by(self, change: Callable[[Value], Other]) -> "Later[Other]":
        changed: Later[Other] = Later()
        self.then(lambda value: changed.fill(change(value)))
        return changed

    def fill(self, value: Value) -> None:
        self.value = value
        while self._waiting:
            self._waiting.pop(0)(value)
