"""Sending views and other events to sockets."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, Protocol, TypeVar

import msgspec

from huecue.hub.presence import Presence
from huecue.hub.pushes import Push
from huecue.rooms.room import Room
from huecue.rooms.view_types import PrivateView, PublicView
from huecue.web.events import Events

Status = TypeVar("Status", bound=Push)


class Transport(Protocol):
    """The sockets, and the event loop that serves them. Tests have one with no network."""

    def listen(self, events: Events) -> None: ...

    def emit(self, event: str, json: str, socket: str) -> None:
        """A socket that has closed is passed over."""

    def disconnect(self, socket: str) -> None: ...

    def spawn(self, work: Callable[[], None]) -> None: ...

    def breathe(self) -> None:
        """Let all else that is ready run first."""


class SocketPublisher:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def send(self, sockets: Iterable[str], message: Push) -> None:
        json = _json(message)
        for socket in sockets:
            self._transport.emit(message.event, json, socket)

    def send_views(
        self, public: PublicView, private: dict[str, PrivateView], further: Mapping[str, str]
    ) -> None:
        # The public part is encoded once, and then joined to each private part as text.
        opening = _json(public).removesuffix("}")
        for socket, own in private.items():
            ending = f",{further[socket][1:]}" if socket in further else "}"
            self._transport.emit("view", f"{opening},{_json(own)[1:-1]}{ending}", socket)

    def disconnect(self, sockets: Iterable[str]) -> None:
        for socket in sockets:
            self._transport.disconnect(socket)


class StatusFeed(Generic[Status]):
    """Tells each socket of a feature's status in its room, when that changes.

    A screen assumes `off` until it is told otherwise, so a feature that is missing looks off.
    """

    def __init__(self, publisher: SocketPublisher, presence: Presence, off: Status) -> None:
        self._publisher = publisher
        self._presence = presence
        self._off = off
        self._told: dict[str, Status] = {}

    def update(self, status_in: Callable[[Room], Status]) -> None:
        due: dict[str, Status] = {}
        for here in list(self._presence.rooms.values()):
            due |= dict.fromkeys(here.sockets, status_in(here.room))
        told, self._told = self._told, due
        for socket in told.keys() | due.keys():
            if (status := due.get(socket, self._off)) != told.get(socket, self._off):
                self._publisher.send([socket], status)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
