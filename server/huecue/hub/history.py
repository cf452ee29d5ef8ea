"""What the hub asks of a feature that remembers games beyond their room."""

from collections.abc import Mapping
from typing import Protocol

from huecue.bots import Memory
from huecue.game.material import Lately
from huecue.hub.caller import Caller
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest
from huecue.stores.store import Store


class History(Protocol):
    def save(self, before: Room, after: Room, receipt: str | None) -> Room | None:
        """Store the change. Returns the room as it was stored, or None if another came first."""

    def with_host(self, room: Room, caller: Caller, token: Digest) -> Room:
        """The room that a host's screen is about to enter: the same object to change nothing."""

    def view_fields(self, room: Room, tokens: Mapping[str, Digest | None]) -> Mapping[str, str]:
        """For any of these sockets, a JSON object with further fields for its view."""

    def memories(self, room: Room) -> tuple[Memory, ...] | None:
        """What the room's computer players have learnt, or None if their move should wait."""

    def lately(self, room: Room) -> Lately:
        """What the room's group has played before. It is asked as a game of acts starts."""


class NoHistory:
    def __init__(self, store: Store) -> None:
        self._store = store

    def save(self, before: Room, after: Room, receipt: str | None) -> Room | None:
        return after if self._store.save(after, receipt) else None

    def with_host(self, room: Room, caller: Caller, token: Digest) -> Room:
        return room

    def view_fields(self, room: Room, tokens: Mapping[str, Digest | None]) -> Mapping[str, str]:
        return {}

    def memories(self, room: Room) -> tuple[Memory, ...] | None:
        return ()

    def lately(self, room: Room) -> Lately:
        return Lately()
