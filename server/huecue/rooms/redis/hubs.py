"""Keeping in step with the other hubs, through one Redis channel for each room.

A channel carries the room after each change, its roll after each coming or going, and aims. A hub
subscribes only while it has a socket in the room. Redis keeps no news for those who miss it, so
every subscription, first or repeated, begins by catching up.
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

from huecue.game.refusal import Refusal
from huecue.rooms import limits
from huecue.rooms.clock import SteadyClock
from huecue.rooms.hub import Hub
from huecue.rooms.other_hubs import Aim, Elsewhere
from huecue.rooms.presence import Attendance
from huecue.rooms.record import read_record
from huecue.rooms.redis.link import REST_SECONDS, Link
from huecue.rooms.redis.roll import Report, read_roll, seen_from
from huecue.rooms.redis.subscription import Subscription

BEAT_SECONDS = 0.5

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Followed:
    attendance: Attendance
    since: int
    others: set[str] = field(default_factory=set)  # the other hubs on its roll


class RedisHubs:
    """One thread does the chores in order, so that an old report never overwrites a newer one."""

    _hub: Hub
    _subscription: Subscription

    def __init__(self, link: Link) -> None:
        self._link = link
        # One hub sets a deadline and another enforces it, so none goes by its own computer's clock.
        self.clock = SteadyClock(link.run("clock", 0))
        self._name = secrets.token_hex(6)
        self._followed: dict[str, _Followed] = {}
        self._chores: Queue[Callable[[], None]] = Queue()
        self._unreported: set[str] = set()

    def start(self, hub: Hub) -> None:
        self._hub = hub
        Thread(target=self._stay_in_touch, daemon=True).start()

    def look(self, code: str) -> Elsewhere:
        return seen_from(self._name, read_roll(self._link.run("look", code)))

    def sockets_changed(self, code: str) -> None:
        if code not in self._unreported:
            self._unreported.add(code)
            self._chores.put(partial(self._report, code))

    def aim(self, code: str, aim: Aim) -> None:
        if code in self._followed and self._followed[code].others:
            self._link.run("aim", code, msgspec.json.encode((self._name, aim)))

    def _stay_in_touch(self) -> None:
        while True:
            try:
                self._link.check()
                self._subscription = Subscription(self._link, self._subscribed, self._hear)
                with closing(self._subscription):
                    self._do_chores()
            except Refusal:
                pass  # the link has logged why
            except Exception:
                _log.exception("Keeping in step with the other hubs failed")
            for attendance in self._hub.presence.rooms.values():
                # Nobody can move, so no time may run until the room's roll is heard again.
                attendance.elsewhere = replace(attendance.elsewhere, keeps_time=True)
                attendance.count_afresh(self._hub.clock())
            time.sleep(REST_SECONDS)

    def _do_chores(self) -> None:
        for code in self._followed:
            self._subscription.subscribe(code)
        next_beat = 0.0
        while self._subscription.alive:
            if time.monotonic() >= next_beat:
                next_beat = time.monotonic() + BEAT_SECONDS
                self._beat()
            with suppress(Empty):
                self._chores.get(timeout=max(0, next_beat - time.monotonic()))()

    def _beat(self) -> None:
        """A report also clears dead hubs off the roll, so their players then show as away."""
        self._link.check()
        self._subscription.ping()
        self.clock.advance_to(self._link.run("clock", self.clock.now()))
        was_dead, names = self._link.run("beat", self._name, limits.HUB_SILENT)
        living = {name.decode() for name in names}
        for code, followed in self._followed.items():
            if was_dead:  # or Redis has been emptied, of which it sends no news
                self._chores.put(partial(self._catch_up, code))
            elif not followed.others <= living:
                self.sockets_changed(code)

    def _report(self, code: str) -> None:
        self._unreported.discard(code)
        attendance, followed = self._hub.presence.rooms.get(code), self._followed.get(code)
        if attendance is None:
            self._withdraw(code)
        elif followed is None or followed.attendance is not attendance:
            # Also when the room emptied and filled again: news in between was passed over.
            self._followed[code] = _Followed(attendance, self._hub.clock())
            self._subscription.subscribe(code)
        else:
            tokens = frozenset(token for token in attendance.sockets.values() if token)
            report = Report(self._name, followed.since, tokens)
            self._link.run("report", code, self._name, msgspec.json.encode(report))

    def _withdraw(self, code: str) -> None:
        """Forgotten last, so that if Redis is away the next subscription tries again."""
        self._subscription.unsubscribe(code)
        self._link.run("report", code, self._name, "")
        self._followed.pop(code, None)

    def _subscribed(self, code: str) -> None:
        self._chores.put(partial(self._catch_up, code))

    def _catch_up(self, code: str) -> None:
        self._hub.catch_up(code)
        self._report(code)

    def _hear(self, code: str, news: bytes) -> None:
        followed = self._followed.get(code)
        if followed is None or not followed.attendance.sockets:
            return
        attendance = followed.attendance
        kind, _, body = news.partition(b" ")
        if kind == b"room":
            version, _, record = body.partition(b" ")
            if int(version) > attendance.room.version:  # its own changes come back too
                with suppress(Refusal):  # an unreadable record, which is logged
                    self._hub.show(read_record(code, version, record))
        elif kind == b"roll":
            roll = read_roll(body)
            followed.others = {report.hub for report in roll} - {self._name}
            self._hub.note_elsewhere(attendance, seen_from(self._name, roll))
        elif kind == b"aim":
            sender, aim = msgspec.json.decode(body, type=tuple[str, Aim])
            if sender != self._name:
                self._hub.show_aim(attendance, aim)
