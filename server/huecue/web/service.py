"""The hub's parts, wired to a Socket.IO server. Tests pass their own clock and server."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import ClassVar, Protocol

from flask import Flask
from flask_socketio import SocketIO

from huecue.hub.computers import Computers
from huecue.hub.entrance import Entrance
from huecue.hub.hub import Hub
from huecue.hub.other_hubs import NoOtherHubs, OtherHubs
from huecue.speech.recogniser import Recogniser
from huecue.speech.voices import Voices
from huecue.stores.store import Store
from huecue.web.activity import ActivityLog, Load
from huecue.web.addresses import Site
from huecue.web.dictation import Dictation
from huecue.web.events import Events
from huecue.web.publisher import SocketPublisher
from huecue.web.saying import Saying


class Cluster(OtherHubs, Protocol):
    def start(self, hub: Hub) -> None:
        """From now on, pass the other hubs' messages to this one."""


Command = Callable[[list[str]], None]


class Feature:
    """An optional part of the hub. Its constructor adds its events, and the rest are hooks."""

    commands: ClassVar[Mapping[str, Command]] = {}  # as in `huecue NAME`, given the arguments

    def __init__(self, service: "Service") -> None:
        pass

    def add_routes(self, app: Flask, site: Site) -> None:
        pass

    def greeting(self, guest_url: str) -> list[str]:
        """Lines for the terminal, once the hub is ready."""
        return []

    def tick(self) -> None:
        pass


class Service:
    def __init__(
        self,
        store: Store,
        socketio: SocketIO,
        clock: Callable[[], int],
        recogniser: Recogniser | None = None,
        others: Cluster | None = None,
        voices: Voices | None = None,
        *,
        is_public: bool = False,
        features: Iterable[type[Feature]] = (),
    ) -> None:
        self.socketio = socketio
        self.is_public = is_public
        publisher = SocketPublisher(socketio)
        self.hub = Hub(store, others or NoOtherHubs(), publisher, clock)
        self.entrance = Entrance(self.hub)
        give_way = partial(socketio.sleep, 0)
        self.computers = Computers(self.hub, socketio.start_background_task, give_way)
        self.dictation = Dictation(self.hub, publisher.send, recogniser)
        self.saying = Saying(self.hub, publisher.send, voices)
        self.events = Events(self.hub, self.entrance, self.dictation, self.saying)
        self.features = [feature(self) for feature in features]
        self._activity = ActivityLog(clock())
        self.events.meters.append(self._activity)
        self.events.listen(socketio)
        if others:
            others.start(self.hub)

    @property
    def load(self) -> Load:
        return Load(len(self.hub.presence.rooms), self.events.sockets)

    def tick(self) -> None:
        self._activity.tick(self.hub.clock(), self.load)
        self.hub.tick()
        self.computers.tick()
        self.entrance.tick()
        self.events.tick()
        self.dictation.tick(self.events.callers)
        self.saying.tick()
        for feature in self.features:
            feature.tick()
