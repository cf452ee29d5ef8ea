"""Keeping in step with the other hubs, through one Redis channel for each room.

A channel carries the room after each change, the hubs' presence reports after each coming or going,
aims and gestures. A hub subscribes only while it has a socket in the room. Redis keeps no messages
for a subscriber who was away, so every subscription begins by loading the room.
"""

import logging
import secrets
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from queue import Empty, Queue
from threading import Thread

import msgspec

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.hub.clock import SteadyClock
from huecue.hub.hub import Hub
from huecue.hub.other_hubs import Gesture, RemotePresence
from huecue.hub.presence import RoomPresence
from huecue.hub.redis.subscription import Subscription
from huecue.rooms.moves import Aim
from huecue.rooms.tokens import Digest
from huecue.stores.record import read_record
from huecue.stores.redis.connection import RETRY_SECONDS, RedisConnection

HEARTBEAT_SECONDS = 0.5

_log = logging.getLogger(__name__)


class Report(msgspec.Struct, frozen=True):
    """The tokens that one hub's sockets hold in one room."""

    hub: str
    since: int  # when this hub's first socket came
    tokens: frozenset[Digest]


def read_reports(text: bytes) -> list[Report]:
    return msgspec.json.decode(text, type=list[Report])


def remote_presence(hub: str, reports: list[Report]) -> RemotePresence:
    """The first hub in the room runs its timers: only it knows how long a player has been away."""
    first = min(reports, key=lambda report: (report.since, report.hub), default=None)
    return RemotePresence(
        tokens=frozenset(token for r in reports if r.hub != hub for token in r.tokens),
        runs_timers=first is not None and first.hub != hub,
    )


@dataclass(slots=True)
class _SubscribedRoom:
    presence: RoomPresence
    since: int
    other_hubs: set[str] = field(default_factory=set)  # those that have sockets in it too


class RedisHubs:
    """One thread runs all tasks in order, so that an old report never overwrites a newer one."""

    _hub: Hub
    _subscription: Subscription

    def __init__(self, redis: RedisConnection) -> None:
        self._redis = redis
        # One hub may set a deadline that another enforces, so all of them share one clock.
        self.clock = SteadyClock(redis.run("clock", 0))
        self._name = secrets.token_hex(6)
        self._rooms: dict[str, _SubscribedRoom] = {}
        self._tasks: Queue[Callable[[], None]] = Queue()
        self._unreported: set[str] = set()

    def start(self, hub: Hub) -> None:
        self._hub = hub
        Thread(target=self._stay_connected, daemon=True).start()

    def presence_in(self, code: str) -> RemotePresence:
        return remote_presence(self._name, read_reports(self._redis.run("presence", code)))

    def sockets_changed(self, code: str) -> None:
        if code not in self._unreported:
            self._unreported.add(code)
            self._tasks.put(partial(self._report, code))

    def send_aim(self, code: str, aim: Aim) -> None:
        self._tell_others("aim", code, aim)

    def send_gesture(self, code: str, gesture: Gesture) -> None:
        self._tell_others("gesture", code, gesture)

    def _tell_others(self, script: str, code: str, message: Aim | Gesture) -> None:
        if code in self._rooms and self._rooms[code].other_hubs:
            self._redis.run(script, code, msgspec.json.encode((self._name, message)))

    def _stay_connected(self) -> None:
        while True:
            try:
                self._redis.check()
                self._subscription = Subscription(self._redis, self._on_subscribed, self._receive)
                with closing(self._subscription):
                    self._run_tasks()
            except Refusal:
                pass  # the connection has logged why
            except Exception:
                _log.exception("Keeping in step with the other hubs failed")
            for here in self._hub.presence.rooms.values():
                # Nobody can move without Redis, so the timers stop until new reports arrive.
                here.remote = replace(here.remote, runs_timers=True)
                here.restart_timers(self._hub.clock())
            time.sleep(RETRY_SECONDS)

    def _run_tasks(self) -> None:
        for code in self._rooms:
            self._subscription.subscribe(code)
        next_heartbeat = 0.0
        while self._subscription.alive:
            if time.monotonic() >= next_heartbeat:
                next_heartbeat = time.monotonic() + HEARTBEAT_SECONDS
                self._heartbeat()
            with suppress(Empty):
                self._tasks.get(timeout=max(0, next_heartbeat - time.monotonic()))()

    def _heartbeat(self) -> None:
        self._redis.check()
        self._subscription.ping()
        self.clock.advance_to(self._redis.run("clock", self.clock.now()))
        was_unknown, names = self._redis.run("heartbeat", self._name, limits.HUB_SILENT)
        living = {name.decode() for name in names}
        for code, room in self._rooms.items():
            if was_unknown:  # this hub was taken for dead, or Redis has been emptied
                self._tasks.put(partial(self._catch_up, code))
            elif not room.other_hubs <= living:
                # Reporting also drops the dead hubs' reports, so their players show as away.
                self.sockets_changed(code)

    def _report(self, code: str) -> None:
        self._unreported.discard(code)
        here, room = self._hub.presence.rooms.get(code), self._rooms.get(code)
        if here is None:
            self._unsubscribe(code)
        elif room is None or room.presence is not here:
            # The room is new here, or it emptied and filled again and messages were ignored.
            self._rooms[code] = _SubscribedRoom(here, self._hub.clock())
            self._subscription.subscribe(code)
        else:
            tokens = frozenset(token for token in here.sockets.values() if token)
            report = Report(self._name, room.since, tokens)
            self._redis.run("report", code, self._name, msgspec.json.encode(report))

    def _unsubscribe(self, code: str) -> None:
        self._subscription.unsubscribe(code)
        self._redis.run("report", code, self._name, "")
        # This comes last, so that the next connection tries again if Redis is away.
        self._rooms.pop(code, None)

    def _on_subscribed(self, code: str) -> None:
        self._tasks.put(partial(self._catch_up, code))

    def _catch_up(self, code: str) -> None:
        self._hub.catch_up(code)
        self._report(code)

    def _receive(self, code: str, message: bytes) -> None:
        room = self._rooms.get(code)
        if room is None or not room.presence.sockets:
            return
        here, broadcaster = room.presence, self._hub.broadcaster
        kind, _, body = message.partition(b" ")
        if kind == b"room":
            version, _, record = body.partition(b" ")
            if int(version) > here.room.version:  # this hub's own changes come back too
                with suppress(Refusal):  # the record is unreadable, which has been logged
                    broadcaster.publish(read_record(code, version, record))
        elif kind == b"roll":  # the presence reports; scripts/common.lua explains the name
            reports = read_reports(body)
            room.other_hubs = {report.hub for report in reports} - {self._name}
            broadcaster.set_remote(here, remote_presence(self._name, reports))
        elif kind == b"aim":
            sender, aim = msgspec.json.decode(body, type=tuple[str, Aim])
            if sender != self._name:
                broadcaster.publish_aim(here, aim)
        elif kind == b"gesture":
            sender, gesture = msgspec.json.decode(body, type=tuple[str, Gesture])
            if sender != self._name:
                broadcaster.publish_gesture(here, gesture)
