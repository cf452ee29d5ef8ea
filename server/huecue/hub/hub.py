"""Every change to a room comes through `Hub.change`: load, apply, store, publish.

With SQLite nothing here waits, so no two changes overlap. With Redis, other changes can happen
during any call to the store. The room's version then decides which change counts.
"""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from random import Random, SystemRandom

from huecue import limits
from huecue.game.material import Material
from huecue.game.refusal import Refusal
from huecue.hub.broadcaster import Broadcaster, Publisher
from huecue.hub.caller import Caller
from huecue.hub.history import History, NoHistory
from huecue.hub.other_hubs import OtherHubs
from huecue.hub.presence import Presence, RoomPresence
from huecue.rooms.actions import Action
from huecue.rooms.apply import apply
from huecue.rooms.material import draw_material
from huecue.rooms.room import Room
from huecue.rooms.steps import finish_change
from huecue.rooms.timeouts import apply_timeouts, brought_to_present
from huecue.rooms.tokens import Digest
from huecue.stores.store import Store

TICK = limits.SECOND // 4
ASLEEP_AFTER = 3 * limits.SECOND  # ticks this far apart mean that the laptop's lid was shut
EXPIRE_EVERY = 10 * limits.MINUTE

_SYSTEM_RANDOM = SystemRandom()
_log = logging.getLogger(__name__)


class _AlreadyApplied(Exception):
    def __init__(self, version: int) -> None:
        self.version = version


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "There is no room with that code.")


class Hub:
    def __init__(
        self,
        store: Store,
        others: OtherHubs,
        publisher: Publisher,
        clock: Callable[[], int],
    ) -> None:
        self.store = store
        self.clock = clock
        # Chance in a room's play: the deck, the lots and the computers' moves. Tests replace this
        # with a seeded source, so no code, token or secret may come from it.
        self.chance: Callable[[Room], Random] = lambda room: _SYSTEM_RANDOM
        self.history: History = NoHistory(store)
        self.material: Callable[[Room], Material] = lambda room: draw_material(
            room.options.language,
            self.history.lately(room),
            self.chance(room),
            gentle=room.options.gentle,
        )
        self.presence = Presence()
        self.broadcaster = Broadcaster(
            self.presence, others, publisher, clock, lambda *of: self.history.view_fields(*of)
        )
        self._last_tick = self._last_expiry = clock()

    def change(self, code: str, how: Callable[[Room], Room], receipt: str | None = None) -> Room:
        """Apply `how` to the stored room. It returns its argument to change nothing.

        A receipt names the action, and is stored with the change so that it applies only once.
        """
        with self._one_at_a_time(code):
            if saved := self._change_cached_room(code, how, receipt):
                return saved
            for _ in range(limits.SAVE_ATTEMPTS):
                before = self.load(code)
                # Ask after loading, or another hub could apply the action between the two.
                if receipt and (version := self.store.receipt(code, receipt)):
                    raise _AlreadyApplied(version)
                after = how(before)
                if after is before:
                    return before
                if saved := self._save_and_publish(before, after, receipt):
                    return saved
        raise Refusal("store_failed", "Other changes to this room kept coming first.")

    def load(self, code: str) -> Room:
        room = self.store.load(code)
        if room is None:
            self.broadcaster.disconnect_all(code)  # in case the store has lost a room in use
            raise no_such_room()
        return room

    def act(self, socket: str, action: Action) -> int:
        """Apply an action at most once, and return the version that it produced."""
        here = self.presence.of(socket)
        token = here.sockets[socket]

        def how(room: Room) -> Room:
            now, aims, chance = self.clock(), here.aims.values(), self.chance(room)
            material = partial(self.material, room)
            return apply(room, token, action, here.connectivity, chance, now, aims, material)

        try:
            version = self.change(here.room.code, how, _receipt(here.room, token, action)).version
        except _AlreadyApplied as earlier:
            version = earlier.version
        self.broadcaster.bring_up_to(version, here, socket)
        return version

    def attach(
        self, caller: Caller, room: Room, token: Digest | None, *, acts: bool = True
    ) -> None:
        """Let a socket into a room, after correcting any stored time that lies in the future."""
        if brought_to_present(room, self.clock()) is not room:
            with suppress(Refusal):  # the store has logged why, and each tick tries again
                room = self.change(room.code, lambda r: brought_to_present(r, self.clock()))
        self.broadcaster.attach(caller, room, token, acts=acts)

    def catch_up(self, code: str) -> None:
        """Reload a room, because this hub may have missed other hubs' changes to it."""
        if (here := self.presence.rooms.get(code)) is None:
            return
        shown = here.room
        try:
            stored = self.store.load(code)
        except Refusal as refusal:
            if refusal.code != "room_unreadable":
                raise
            stored = None
        here.restart_timers(self.clock())
        if stored and (stored.version > shown.version or stored == shown):
            self.broadcaster.publish(stored)
        else:
            # The store has lost changes. A screen accepts an older view only after reconnecting.
            self.broadcaster.disconnect_all(code)

    def tick(self) -> None:
        """Call this every `TICK`. Time passes only in rooms that have a screen connected."""
        now = self.clock()
        if abs(now - self._last_tick) > ASLEEP_AFTER:
            for here in self.presence.rooms.values():
                here.restart_timers(now)
        self._last_tick = now
        for here in self.presence.timed_here():
            self._apply_timeouts(here, now)
        self.broadcaster.tick()
        if now - self._last_expiry >= EXPIRE_EVERY:
            self._last_expiry = now
            self.store.expire(now, keep=self.presence.rooms)

    def _one_at_a_time(self, code: str) -> AbstractContextManager[object]:
        """A big room's changes queue up. If a hundred raced, all but one would start again."""
        here = self.presence.rooms.get(code)
        return here.changing if here and here.pacing else nullcontext()

    def _save_and_publish(self, before: Room, after: Room, receipt: str | None) -> Room | None:
        """Returns None if another change came first, or if the receipt is already stored."""
        after = finish_change(before, after, self.clock(), partial(self.chance, before))
        room = self.history.save(before, after, receipt)
        if room:
            self.broadcaster.publish(room)
        return room

    def _change_cached_room(
        self, code: str, how: Callable[[Room], Room], receipt: str | None
    ) -> Room | None:
        """Apply the change to the cached room, to avoid loading it from the store.

        The cached room may be stale. So unless the save succeeds, this returns None, and the caller
        reloads the room and retries.
        """
        if (here := self.presence.rooms.get(code)) is None:
            return None
        try:
            after = how(here.room)
        except Refusal:
            return None
        return None if after is here.room else self._save_and_publish(here.room, after, receipt)

    def _apply_timeouts(self, here: RoomPresence, now: int) -> None:
        def how(room: Room) -> Room:
            aims = here.aims.values()
            return apply_timeouts(room, here.connectivity, aims, self.chance(room), now)

        if how(here.room) is here.room:
            return  # nothing is due, so the store need not be asked
        try:
            self.change(here.room.code, how)
        except Refusal as refusal:
            # The store has logged why. Players cannot move either, so their time must not run.
            _log.debug("A timeout was put off: %s", refusal.code)
            here.restart_timers(now)


def _receipt(room: Room, token: Digest | None, action: Action) -> str | None:
    """The action's id, together with who sent it."""
    if action.id is None or token is None:
        return None
    guest = room.holder(token)
    if guest is None:
        return f"{token}:{action.id}"
    # A guest who has left and come back may use the same ids again.
    sender = f"{guest.id}.{guest.returns}" if guest.returns else guest.id
    return f"{sender}:{action.id}"
