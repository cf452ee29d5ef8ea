"""What the hub needs from storage."""

from collections.abc import Collection
from typing import Protocol

from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest


class StoreUnusable(Exception):
    """The store cannot be opened. The message is one line for the person at the terminal."""


class StoreInUse(StoreUnusable):
    """Another hub has it open."""


class Store(Protocol):
    """Each method is atomic, and may wait for the network. One that fails raises a `Refusal`."""

    def add(self, room: Room, key: Digest) -> bool:
        """Store a new room, unless its code or its key is taken."""

    def load(self, code: str) -> Room | None: ...

    def load_by_key(self, key: Digest) -> Room | None: ...

    def save(self, room: Room, receipt: str | None = None) -> bool:
        """Store both or neither. The room's version must be the next one, and the receipt new."""

    def receipt(self, code: str, receipt: str) -> int | None:
        """The version that this action produced, if it has been applied."""

    def count(self) -> int: ...

    def capacity(self) -> int:
        """How many rooms it may hold."""

    def expire(self, now: int, keep: Collection[str]) -> None:
        """Delete the idle rooms, except those named and those that another hub is showing."""

    def check(self) -> None:
        """Raise unless rooms can be stored."""

    def close(self) -> None: ...
