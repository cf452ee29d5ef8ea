"""The one door for change: load, apply, store, publish.

Nothing here waits for the network, so on one hub no two changes overlap.
"""

import logging
from collections.abc import Callable, Iterable
from random import Random
from typing import Protocol

from huecue.game.cell import Cell, cell
from huecue.game.circle import PlayerId
from huecue.game.guessing import require_turn
from huecue.game.refusal import Refusal
from huecue.rooms import limits
from huecue.rooms.actions import Action
from huecue.rooms.apply import apply, guest_with
from huecue.rooms.moves import round_in_play
from huecue.rooms.presence import Attendance, Presence
from huecue.rooms.room import Room
from huecue.rooms.steps import settle
from huecue.rooms.store import Store
from huecue.rooms.tokens import Digest
from huecue.rooms.upkeep import upkeep
from huecue.rooms.view import PublicView, You, private_view, public_view

TICK = limits.SECOND // 4
ASLEEP_AFTER = 3 * limits.SECOND  # ticks this far apart mean that the laptop's lid was shut
SWEEP_EVERY = 10 * limits.MINUTE

_log = logging.getLogger(__name__)


class Publisher(Protocol):
    def views(self, public: PublicView, private: dict[str, You | None]) -> None:
        """Send each socket the public part together with its own `you`."""

    def aim(self, sockets: Iterable[str], player: PlayerId, cell: Cell) -> None: ...


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "There is no room with that code.")


class Hub:
    def __init__(
        self, store: Store, publisher: Publisher, clock: Callable[[], int], random: Random
    ) -> None:
        self.store = store
        self.clock = clock
        self.random = random
        self.presence = Presence()
        self._publisher = publisher
        self._ticked = self._swept = clock()

    def load(self, code: str) -> Room:
        room = self.store.load(code)
        if room is None:
            raise no_such_room()
        return room

    def change(self, code: str, how: Callable[[Room], Room], receipt: str | None = None) -> Room:
        """Every change to a room comes through here. `how` returns its argument to change none."""
        while True:
            before = self.load(code)
            after = how(before)
            if after is before:
                return before
            after = settle(before, after, self.clock())
            if self.store.save(after, receipt):
                break
        if attendance := self.presence.rooms.get(code):
            attendance.room = after
            self._publish(attendance)
        return after

    def act(self, socket: str, action: Action) -> int:
        """Apply an action at most once, and return the version that it produced."""
        attendance = self.presence.of(socket)
        code, token = attendance.room.code, attendance.sockets[socket]
        receipt = None
        if action.id is not None and token is not None:
            guest = attendance.room.holder(token)
            receipt = f"{guest.id if guest else token}:{action.id}"
            if (version := self.store.receipt(code, receipt)) is not None:
                return version

        def how(room: Room) -> Room:
            return apply(room, token, action, attendance.online, self.random)

        return self.change(code, how, receipt).version

    def aim(self, socket: str, cell_name: str) -> None:
        attendance = self.presence.of(socket)
        player = guest_with(attendance.room, attendance.sockets[socket]).id
        round_, aimed_at = round_in_play(attendance.room), cell(cell_name)
        require_turn(round_, player)
        if not round_.ways.all_at_once:
            others = (other for other in attendance.sockets if other != socket)
            self._publisher.aim(others, player, aimed_at)

    def attach(self, socket: str, room: Room, token: Digest | None) -> None:
        """From now on this socket gets the room's views, as the holder of this token."""
        if self.presence.room_code(socket) != room.code:
            self.detach(socket)
        self._announce(self.presence.enter(socket, room, token), or_only=socket)

    def detach(self, socket: str) -> None:
        if attendance := self.presence.leave(socket):
            self._announce(attendance)

    def tick(self) -> None:
        """Call this every `TICK`. Time passes only in rooms that have a screen connected."""
        now = self.clock()
        slept = abs(now - self._ticked) > ASLEEP_AFTER
        self._ticked = now
        for attendance in list(self.presence.rooms.values()):
            if slept:
                attendance.count_afresh(now)
            self._keep_up(attendance, now)
        if now - self._swept >= SWEEP_EVERY:
            self._swept = now
            self.store.expire(now, keep=self.presence.rooms)

    def _keep_up(self, attendance: Attendance, now: int) -> None:
        if upkeep(attendance.room, attendance, now) is attendance.room:
            return
        try:
            self.change(attendance.room.code, lambda room: upkeep(room, attendance, now))
        except Refusal as refusal:
            # The store has logged why. Players cannot move either, so their time must not run.
            _log.debug("Upkeep put off: %s", refusal.code)
            attendance.count_afresh(now)

    def _announce(self, attendance: Attendance, or_only: str | None = None) -> None:
        """Tell the room if a player came or went; otherwise only a new socket needs a view."""
        before = attendance.online
        attendance.recount(self.clock())
        if attendance.online != before:
            self._send(attendance, attendance.sockets)
        elif or_only is not None:
            self._send(attendance, [or_only])

    def _publish(self, attendance: Attendance) -> None:
        attendance.recount(self.clock())
        self._send(attendance, attendance.sockets)
        removed = {guest.token for guest in attendance.room.guests if guest.gone == "removed"}
        for socket in [s for s, token in attendance.sockets.items() if token in removed]:
            self.presence.leave(socket)

    def _send(self, attendance: Attendance, sockets: Iterable[str]) -> None:
        room = attendance.room
        private = {socket: private_view(room, attendance.sockets[socket]) for socket in sockets}
        self._publisher.views(public_view(room, attendance.online, self.clock()), private)
