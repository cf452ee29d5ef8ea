"""The one door for change: load, apply, store, publish.

With SQLite nothing here waits, so no two changes overlap. With Redis anything can happen during a
call to the store or to `look`; the version decides which change counts, and which room is newer.
"""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from random import Random
from typing import Protocol

from huecue.game.cell import Cell, cell
from huecue.game.circle import PlayerId
from huecue.game.guessing import require_turn
from huecue.game.refusal import Refusal
from huecue.rooms import limits
from huecue.rooms.actions import Action
from huecue.rooms.apply import apply, guest_with
from huecue.rooms.future_times import brought_to_present
from huecue.rooms.moves import round_in_play
from huecue.rooms.other_hubs import Aim, Elsewhere, OtherHubs
from huecue.rooms.presence import Attendance, Presence, holders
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

    def hang_up(self, sockets: Iterable[str]) -> None: ...


class _AlreadyApplied(Exception):
    def __init__(self, version: int) -> None:
        self.version = version


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "There is no room with that code.")


def _sender(room: Room, token: Digest) -> str:
    """Whose action ids these are. Someone who left and came back may use theirs afresh."""
    guest = room.holder(token)
    if guest is None:
        return token
    return f"{guest.id}.{guest.returns}" if guest.returns else guest.id


class Hub:
    def __init__(
        self,
        store: Store,
        others: OtherHubs,
        publisher: Publisher,
        clock: Callable[[], int],
        random: Random,
    ) -> None:
        self.store = store
        self.clock = clock
        self.random = random
        self.presence = Presence()
        self._others = others
        self._publisher = publisher
        self._ticked = self._swept = clock()

    def load(self, code: str) -> Room:
        room = self.store.load(code)
        if room is None:
            if here := self.presence.rooms.get(code):
                self._publisher.hang_up(list(here.sockets))  # the store has lost their room
            raise no_such_room()
        return room

    def change(self, code: str, how: Callable[[Room], Room], receipt: str | None = None) -> Room:
        """Every change to a room comes through here. `how` returns its argument to change none."""
        # Loading would be the dearest part, and the room as last shown is nearly always the stored
        # one. A save proves that it was; any other outcome waits for the store's word.
        here = self.presence.rooms.get(code)
        before, loaded = (here.room, False) if here else (self._load_for(code, receipt), True)
        for _ in range(limits.SAVE_ATTEMPTS):
            try:
                after = how(before)
            except Refusal:
                if loaded:
                    raise
                after = before
            if after is not before:
                after = settle(before, after, self.clock())
                if self.store.save(after, receipt):
                    self.show(after)
                    return after
            elif loaded:
                return before
            stored = self._load_for(code, receipt)
            if loaded and stored.version == before.version:
                # No other change came first, so trying again would fail in the same way.
                _log.error("The store takes no change to room %s: its record is damaged", code)
                raise Refusal("room_unreadable", "This room's record is damaged.")
            before, loaded = stored, True
        raise Refusal("store_failed", "Other changes to this room kept coming first.")

    def act(self, socket: str, action: Action) -> int:
        """Apply an action at most once, and return the version that it produced."""
        attendance = self.presence.of(socket)
        code, token = attendance.room.code, attendance.sockets[socket]
        receipt = None
        if action.id is not None and token is not None:
            receipt = f"{_sender(attendance.room, token)}:{action.id}"

        def how(room: Room) -> Room:
            return apply(room, token, action, attendance.online, self.random, self.clock())

        try:
            return self.change(code, how, receipt).version
        except _AlreadyApplied as earlier:
            return earlier.version

    def aim(self, socket: str, cell_name: str) -> None:
        attendance = self.presence.of(socket)
        player = guest_with(attendance.room, attendance.sockets[socket]).id
        round_, aimed_at = round_in_play(attendance.room), cell(cell_name)
        require_turn(round_, player)
        if not round_.ways.all_at_once:
            aim = Aim(attendance.room.step, player, aimed_at)
            self.show_aim(attendance, aim, but_not_to=socket)
            self._others.aim(attendance.room.code, aim)

    def attach(self, socket: str, room: Room, token: Digest | None, *, acts: bool = True) -> None:
        """From now on this socket gets the room's views, as the token's holder if it `acts`."""
        if brought_to_present(room, self.clock()) is not room:
            with suppress(Refusal):  # the store has logged why, and each tick tries again
                room = self.change(room.code, lambda r: brought_to_present(r, self.clock()))
        here = self.presence.rooms.get(room.code)
        elsewhere = here.elsewhere if here else self._others.look(room.code)
        if self.presence.room_code(socket) != room.code:
            self.detach(socket)
        attendance = self.presence.enter(socket, room, token, elsewhere, acts=acts)
        self._others.sockets_changed(room.code)
        if not self.show(room):
            self._announce(attendance, or_only=socket)

    def detach(self, socket: str) -> None:
        if attendance := self.presence.leave(socket):
            self._others.sockets_changed(attendance.room.code)
            self._announce(attendance)

    def online(self, room: Room) -> frozenset[PlayerId]:
        here = self.presence.rooms.get(room.code)
        return here.online if here else holders(room, self._others.look(room.code).tokens)

    def show(self, room: Room) -> bool:
        """Send this hub's sockets their views of a stored room, unless they have had as new."""
        attendance = self.presence.rooms.get(room.code)
        if attendance is None or room.version <= attendance.room.version:
            return False
        shut_out = attendance.shut_out_by(room)
        attendance.room = room
        attendance.recount(self.clock())
        self._send(attendance, attendance.sockets)
        removed = {guest.token for guest in room.guests if guest.gone == "removed"}
        for socket in [s for s, token in attendance.admitted_with.items() if token in removed]:
            self.detach(socket)
        self._publisher.hang_up(shut_out)
        return True

    def show_aim(self, attendance: Attendance, aim: Aim, but_not_to: str | None = None) -> None:
        if aim.step == attendance.room.step:
            sockets = [socket for socket in attendance.sockets if socket != but_not_to]
            self._publisher.aim(sockets, aim.player, aim.cell)

    def note_elsewhere(self, attendance: Attendance, elsewhere: Elsewhere) -> None:
        attendance.elsewhere = elsewhere
        self._announce(attendance)

    def catch_up(self, code: str) -> None:
        """For when this hub may have missed other hubs' changes to a room."""
        if (attendance := self.presence.rooms.get(code)) is None:
            return
        shown = attendance.room
        try:
            stored = self.store.load(code)
        except Refusal as refusal:
            if refusal.code != "room_unreadable":
                raise
            stored = None
        attendance.count_afresh(self.clock())
        if stored and (stored.version > shown.version or stored == shown):
            self.show(stored)
        else:
            # The store has lost changes. A screen takes an older view only on a new connection.
            self._publisher.hang_up(list(attendance.sockets))

    def tick(self) -> None:
        """Call this every `TICK`. Time passes only in rooms that have a screen connected."""
        now = self.clock()
        slept = abs(now - self._ticked) > ASLEEP_AFTER
        self._ticked = now
        if slept:
            for attendance in self.presence.rooms.values():
                attendance.count_afresh(now)
        for attendance in self.presence.timed_here():
            self._keep_up(attendance, now)
        if now - self._swept >= SWEEP_EVERY:
            self._swept = now
            self.store.expire(now, keep=self.presence.rooms)

    def _load_for(self, code: str, receipt: str | None) -> Room:
        room = self.load(code)
        # In this order, or another hub could apply the same action between the two questions.
        if receipt and (version := self.store.receipt(code, receipt)):
            raise _AlreadyApplied(version)
        return room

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

    def _send(self, attendance: Attendance, sockets: Iterable[str]) -> None:
        room, online = attendance.room, attendance.online
        private = {socket: private_view(room, attendance.sockets[socket]) for socket in sockets}
        self._publisher.views(public_view(room, online, self.clock()), private)
        if attendance.online != online:
            # Sending found a socket dead, and the news of that was overtaken by the rest of ours.
            self._send(attendance, attendance.sockets)
